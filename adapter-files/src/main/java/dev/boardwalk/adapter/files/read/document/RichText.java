package dev.boardwalk.adapter.files.read.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import javax.swing.text.BadLocationException;
import javax.swing.text.rtf.RTFEditorKit;

/** Reads the text of an RTF file, with the reader of the JDK's Swing. */
final class RichText {
    private static final int MOST_GROUPS_AND_LINES = 100_000;
    private static final Pattern MARKUP = Pattern.compile("\\{|\\\\(?:par|line|row)(?![a-z])|\\\\\\R");

    private RichText() {}

    static void read(byte[] bytes, DocumentText text) throws IOException {
        String source = new String(bytes, ISO_8859_1);
        text.requireFewerThan(
                MOST_GROUPS_AND_LINES, MARKUP.matcher(source).results().count());
        if (source.contains("\\pict")) {
            text.addPicture();
        }
        // Swing knows no tables, and would run the numbers of their cells together.
        String withoutTables = source.replaceAll("\\\\(?:nest)?cell(?![a-z])", "\\\\tab")
                .replaceAll("\\\\(?:nest)?row(?![a-z])", "\\\\par");
        RTFEditorKit kit = new RTFEditorKit();
        javax.swing.text.Document document = kit.createDefaultDocument();
        try {
            kit.read(new ByteArrayInputStream(withoutTables.getBytes(ISO_8859_1)), document, 0);
            text.add(document.getText(0, document.getLength()));
        } catch (BadLocationException e) {
            throw new IOException(e);
        }
    }
}
