package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks reports from their bytes to the verdict. */
class DocumentsTest {
    private static final List<String> ROWS = List.of("1 4 7 10", "12 9 2 5", "3 6 11 8");

    private static String queens(byte[] file) {
        return InMemoryChecker.summary(InMemoryChecker.queens(file, false));
    }

    private static String tours(byte[] file) {
        return InMemoryChecker.summary(InMemoryChecker.tours(file));
    }

    private static String table(String row, String cell) {
        return ROWS.stream()
                .map(steps -> row.formatted(
                        Stream.of(steps.split(" ", -1)).map(cell::formatted).collect(Collectors.joining())))
                .collect(Collectors.joining());
    }

    private static String paragraphs(String... lines) {
        return Stream.of(lines)
                .map("<w:p><w:r><w:t>%s</w:t></w:r></w:p>"::formatted)
                .collect(Collectors.joining());
    }

    private static byte[] word(String prologue, String body) throws IOException {
        return new TestZip()
                .add("[Content_Types].xml", "")
                .add(
                        "word/document.xml",
                        prologue + "<w:document xmlns:w='w' xmlns:mc='mc'><w:body>" + body + "</w:body></w:document>")
                .bytes();
    }

    @Test
    void aGridMayBeATable() throws IOException {
        assertThat(tours(word(
                        "",
                        "<w:tbl>" + table("<w:tr>%s</w:tr>", "<w:tc>" + paragraphs("%s") + "</w:tc>") + "</w:tbl>")))
                .isEqualTo("1 valid");
        assertThat(tours(("<table>" + table("<tr>%s</tr>", "<td><p>%s</p></td>")).getBytes(UTF_8)))
                .isEqualTo("1 valid");
        assertThat(tours(("{\\rtf1 " + table("\\trowd\\cellx900 %s\\row ", "%s\\cell ") + "}").getBytes(UTF_8)))
                .isEqualTo("1 valid");
    }

    @Test
    void aTableMayLeaveItsEmptySquaresBlank() {
        String rows = IntStream.of(1, 3, 0, 2)
                .mapToObj(col -> "<tr>" + "<td></td>".repeat(col) + "<td>Q</td>" + "<td></td>".repeat(3 - col))
                .collect(Collectors.joining());
        assertThat(queens(("<table>" + rows).getBytes(UTF_8))).isEqualTo("1 valid");
    }

    @Test
    void aWholeOutputMayStandInOneCellOfAForm() throws IOException {
        assertThat(queens(word(
                        "",
                        "<w:tr><w:tc>" + paragraphs("结果") + "</w:tc><w:tc>" + paragraphs(".Q..", "...Q", "Q...", "..Q.")
                                + "</w:tc></w:tr>")))
                .isEqualTo("1 valid");
    }

    @Test
    void aTextBoxIsReadOnceAndDeletedTextNotAtAll() throws IOException {
        String box = "<w:txbxContent>" + paragraphs("2 4 1 3") + "</w:txbxContent>";
        assertThat(queens(word(
                        "",
                        "<w:p><w:t>See 7</w:t><mc:Choice>" + box + "</mc:Choice><mc:Fallback>" + box
                                + "</mc:Fallback></w:p><w:del>" + paragraphs("1 1 1 1") + "</w:del>")))
                .isEqualTo("1 valid");
    }

    @Test
    void aListingOfTheProgramIsNoAnswer() throws IOException {
        assertThat(queens(word(
                        "",
                        paragraphs(
                                "#include stdio.h",
                                "int q[4] = {0, 0, 0, 0};",
                                "int main() {",
                                "return 0;",
                                "}",
                                "2 4 1 3"))))
                .isEqualTo("1 valid");
    }

    @Test
    void aDocumentCannotReadAnotherFile(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "2 4 1 3");
        assertThat(queens(word("<!DOCTYPE d [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>", paragraphs("&e;"))))
                .contains("damaged");
    }

    @Test
    void picturesMakeAReportWithoutAnAnswerUnreadable() throws IOException {
        assertThat(queens(word("", paragraphs("Results") + "<w:blip/>"))).contains("its pictures may");
        assertThat(queens("<p>Results<img src='a.png'>".getBytes(UTF_8))).contains("its pictures may");
        assertThat(queens(word("", paragraphs("Results")))).contains("no answer found");
    }

    @Test
    void onlyTheOutputOfANotebookCounts() {
        String notebook = """
                {"cells": [{"cell_type": "code", "source": ["first = [1, 1, 1, 1]"], "outputs": [
                  {"text": "2 4 1 3\\n"}, {"data": {"text/plain": ["3 1 ", "4 2"]}}]}]}""";
        assertThat(queens(notebook.getBytes(UTF_8))).isEqualTo("2 valid");
    }

    @Test
    void aBoardMayCrossTheEndOfAPage() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            PDType0Font font = PDType0Font.load(
                    pdf,
                    PDDocument.class.getResourceAsStream(
                            "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
            for (List<String> lines : List.of(
                    List.of("Data Structures", ROWS.get(0), ROWS.get(1), "1"),
                    List.of("Data Structures", ROWS.get(2), "- 2 -"))) {
                PDPage page = new PDPage();
                pdf.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
                    content.beginText();
                    content.setFont(font, 12);
                    content.newLineAtOffset(50, 700);
                    for (String line : lines) {
                        content.showText(line);
                        content.newLineAtOffset(0, -20);
                    }
                    content.endText();
                }
            }
            assertThat(tours(bytesOf(pdf))).isEqualTo("1 valid");
        }
    }

    @Test
    void aBombInAPdfIsRefused() throws IOException {
        try (PDDocument pdf = new PDDocument()) {
            PDStream content = new PDStream(pdf);
            try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
                out.write(new byte[90_000_000]);
            }
            PDPage page = new PDPage();
            page.setContents(content);
            pdf.addPage(page);
            assertThat(queens(bytesOf(pdf))).contains("would inflate");
        }
    }

    @Test
    void aDocumentThatIsCutShortIsNeverTakenForOneWithoutAnswers() throws IOException {
        byte[] whole = word("", paragraphs("2 4 1 3"));
        assertThat(queens(Arrays.copyOf(whole, whole.length - 40))).contains("damaged");
        assertThat(queens("%PDF-1.7\n1 0 obj".getBytes(UTF_8))).contains("damaged");
    }

    private static byte[] bytesOf(PDDocument pdf) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        pdf.save(bytes);
        return bytes.toByteArray();
    }
}
