package dev.boardwalk.adapter.files.read.document;

import dev.boardwalk.adapter.files.read.archive.Allowance;
import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Reads the text of a PDF file with PDFBox. It leaves out page numbers and running heads, since a board may cross a page's end. */
final class PdfText extends PDFTextStripper {
    /** A drawing may repeat another, and that a third, so a small file can have billions of operators. */
    private static final int MOST_OPERATORS = 3_000_000;

    private static final int MOST_LETTERS = 500_000;
    private static final Pattern PAGE_NUMBER = Pattern.compile(
            "(?i)[^\\p{L}\\d]{0,3}(?:page|第)?\\s*+(\\d{1,3})\\s*+(?:页)?(?:\\s*+(?:of|/|共)\\s*+\\d++\\s*+页?)?[^\\p{L}\\d]{0,3}");
    private static final Pattern WORDS = Pattern.compile("(\\p{L})(?!\\1)\\p{L}{3}");

    static {
        FontMappers.set(new BundledFontOnly());
    }

    private final InputFile file;
    private final Allowance allowance;
    private final StringWriter page = new StringWriter();
    private final List<List<String>> pages = new ArrayList<>();
    private int operators;
    private int letters;

    private PdfText(InputFile file, Allowance allowance) {
        this.file = file;
        this.allowance = allowance;
        setSortByPosition(true);
    }

    static void read(InputFile file, byte[] bytes, Allowance allowance, DocumentText text) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(bytes)) {
            PdfText reader = new PdfText(file, allowance);
            reader.inspectStreams(pdf, text);
            reader.writeText(pdf, reader.page);
            reader.addPagesTo(text);
        } catch (InvalidPasswordException e) {
            throw file.refusal(Message.of("file.document-encrypted"));
        }
    }

    /** PDFBox puts no limit on what a stream inflates to, so each is first counted against the allowance. */
    private void inspectStreams(PDDocument pdf, DocumentText text) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (COSObjectKey key : List.copyOf(pdf.getDocument().getXrefTable().keySet())) {
            allowance.checkTime();
            if (!(pdf.getDocument().getObjectFromPool(key).getObject() instanceof COSStream stream)) {
                continue;
            }
            if (COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
                text.addPicture();
                continue;
            }
            try (InputStream inflated = COSName.FLATE_DECODE.equals(stream.getFilters())
                    ? new InflaterInputStream(stream.createRawInputStream())
                    : stream.createInputStream()) {
                for (int count = inflated.read(buffer); count >= 0; count = inflated.read(buffer)) {
                    allowance.spend(file.name(), count);
                }
            } catch (IOException leftToPdfBox) { // It repairs some damaged streams, and needs only a few of them.
            }
        }
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        allowance.checkTime();
        requireAtMost(MOST_OPERATORS, ++operators);
        super.processOperator(operator, operands);
    }

    @Override
    protected void processTextPosition(TextPosition letter) {
        requireAtMost(MOST_LETTERS, ++letters);
        super.processTextPosition(letter);
    }

    private void requireAtMost(int most, int count) {
        if (count > most) {
            throw file.refusal(Message.of("file.document-too-complex"));
        }
    }

    @Override
    protected void endPage(PDPage ended) {
        pages.add(page.toString().lines().filter(line -> !line.isBlank()).toList());
        page.getBuffer().setLength(0);
    }

    private void addPagesTo(DocumentText text) {
        Frequencies<String> atAnEdge = Frequencies.of(pages.stream()
                .filter(lines -> !lines.isEmpty())
                .flatMap(lines -> Stream.of(lines.get(0), lines.get(lines.size() - 1))
                        .map(PdfText::withoutNumbers)
                        .distinct()));
        for (int number = 1; number <= pages.size(); number++) {
            List<String> lines = pages.get(number - 1);
            for (int index = 0; index < lines.size(); index++) {
                String line = lines.get(index);
                boolean isRepeated =
                        pages.size() > 1 && atAnEdge.countOf(withoutNumbers(line)) >= Math.max(2, pages.size() - 1);
                if ((index > 0 && index < lines.size() - 1)
                        || !(isPageNumber(line, number) || (isRepeated && isOnlyWords(line)))) {
                    text.add(line + "\n");
                }
            }
        }
    }

    /** A cover or a table of contents may come before page 1. */
    private static boolean isPageNumber(String line, int page) {
        return PAGE_NUMBER
                .matcher(line.strip())
                .results()
                .anyMatch(found -> found.group().length() == line.strip().length()
                        && Integer.parseInt(found.group(1)) <= page
                        && Integer.parseInt(found.group(1)) >= page - 3);
    }

    /** Every page of a list also begins alike, but with an answer. */
    private static boolean isOnlyWords(String line) {
        return WORDS.matcher(line).find() && new Tokens(line).numbers().count() < 3 && !line.matches(".*\\d{4,9}\\s*+");
    }

    private static String withoutNumbers(String line) {
        return line.replaceAll("\\d++", "0").strip();
    }
}
