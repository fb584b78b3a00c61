package dev.boardwalk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** Times the marking of a class. Each student's report draws all 92 solutions of eight queens, and half the reports are PDF files. */
final class ClassOfReports {
    private static final int LINES_ON_A_PAGE = 50;

    private ClassOfReports() {}

    static void mark(int students, Comparison comparison) throws IOException, InterruptedException {
        List<String> lines = ("Lab report: eight queens\nThe program prints:\n"
                        + TimedCommand.boardwalk("queens", "list", "--format", "board")
                                .run(/* keepOutput= */ true)
                                .output())
                .lines()
                .toList();
        List<byte[]> reports = List.of(word(lines), pdf(lines));
        Path download = Files.createTempFile("class", ".zip");
        Path sheet = Files.createTempFile("marks", ".xlsx");
        try {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(download))) {
                for (int student = 0; student < students; student++) {
                    zip.putNextEntry(
                            new ZipEntry((20_260_000 + student) + "/report." + (student % 2 == 0 ? "docx" : "pdf")));
                    zip.write(reports.get(student % 2));
                }
            }
            // Any status but "right" ends the benchmark, through the exit code.
            comparison.run(
                    List.of(
                            TimedCommand.boardwalk(
                                            "queens",
                                            "check",
                                            download.toString(),
                                            "--by-student",
                                            "--size",
                                            "8",
                                            "--all",
                                            "--output",
                                            sheet.toString())
                                    .inHeap("512m"),
                            TimedCommand.bareJvm()),
                    Optional.empty());
        } finally {
            Files.delete(download);
            Files.delete(sheet);
        }
    }

    private static byte[] word(List<String> lines) throws IOException {
        String body = lines.stream()
                .map("<w:p><w:r><w:t xml:space='preserve'>%s</w:t></w:r></w:p>"::formatted)
                .collect(Collectors.joining());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("word/document.xml"));
            zip.write(("<w:document xmlns:w='w'><w:body>" + body + "</w:body></w:document>").getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static byte[] pdf(List<String> lines) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PDDocument pdf = new PDDocument()) {
            PDType0Font font = PDType0Font.load(
                    pdf,
                    PDDocument.class.getResourceAsStream(
                            "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
            for (int first = 0; first < lines.size(); first += LINES_ON_A_PAGE) {
                PDPage page = new PDPage();
                pdf.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
                    content.beginText();
                    content.setFont(font, 11);
                    content.newLineAtOffset(60, 740);
                    for (String line : lines.subList(first, Math.min(lines.size(), first + LINES_ON_A_PAGE))) {
                        content.showText(line);
                        content.newLineAtOffset(0, -14);
                    }
                    content.endText();
                }
            }
            pdf.save(bytes);
        }
        return bytes.toByteArray();
    }
}
