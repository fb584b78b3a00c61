package dev.boardwalk.adapter.files.read.document;

import dev.boardwalk.adapter.files.read.archive.Allowance;
import dev.boardwalk.adapter.files.read.archive.Archive;
import dev.boardwalk.adapter.files.read.archive.Archives;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the text of a Word file or of LibreOffice's own kind. Both are zips, with the text in one XML file. Their elements have
 * different names for the same things, such as {@code tr} and {@code table-row}.
 */
final class OfficeText {
    /** These hold deleted text, a second copy of a text box for old programs, the stops of tabs, and comments. */
    private static final Set<String> SKIPPED = Set.of(
            "del", "moveFrom", "Fallback", "tabs", "instrText", "posOffset", "align", "tracked-changes", "annotation");

    private static final int MOST_SPACES = 1000;
    private static final int DEEPEST = 500;

    private OfficeText() {}

    static void read(InputFile file, byte[] bytes, Allowance allowance, DocumentText text)
            throws IOException, XMLStreamException {
        try (Archive zip = Archives.zip(file.name(), new ByteArrayInputStream(bytes), allowance)) {
            for (Optional<Archive.Entry> entry = zip.next(); entry.isPresent(); entry = zip.next()) {
                if (entry.get().path().matches("word/document\\d?\\.xml|content\\.xml")) {
                    try (InputStream xml = entry.get().open(file.name(), allowance)) {
                        readXml(xml, text);
                    }
                    return;
                }
            }
        }
        throw file.refusal(Message.of("file.other-document"));
    }

    private static void readXml(InputStream bytes, DocumentText text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        XMLStreamReader xml = factory.createXMLStreamReader(bytes);
        int skippedDepth = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (skippedDepth > 0
                    || (event == XMLStreamConstants.START_ELEMENT && SKIPPED.contains(xml.getLocalName()))) {
                skippedDepth += event == XMLStreamConstants.START_ELEMENT
                        ? 1
                        : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                begin(xml, text);
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                end(xml, text);
                // A line break in the XML itself only lays out its elements.
            } else if (xml.isCharacters()
                    && !(xml.isWhiteSpace() && xml.getText().contains("\n"))) {
                text.add(xml.getText());
            }
        }
    }

    private static void begin(XMLStreamReader xml, DocumentText text) {
        switch (xml.getLocalName()) {
            case "txbxContent", "text-box" -> text.startLine();
            case "br", "cr", "line-break" -> text.add("\n");
            case "tab" -> text.add("\t");
            case "noBreakHyphen" -> text.add("-");
            case "s" ->
                text.add(" "
                        .repeat(Math.min(
                                MOST_SPACES,
                                Integer.parseInt(Objects.requireNonNullElse(xml.getAttributeValue(null, "c"), "1")))));
            case "blip", "imagedata", "image", "altChunk", "OLEObject" -> text.addPicture();
            case "tr", "table-row" -> text.beginRow();
            case "tc", "table-cell" -> text.beginCell();
            default -> {}
        }
    }

    private static void end(XMLStreamReader xml, DocumentText text) {
        switch (xml.getLocalName()) {
            case "p", "h" -> text.add("\n");
            case "tr", "table-row" -> text.endRow();
            case "tc", "table-cell" -> text.endCell();
            default -> {}
        }
    }
}
