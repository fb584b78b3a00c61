package dev.boardwalk.adapter.files.read.document;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Reads the text of a web page with jsoup, in the lines that a browser would show. */
public final class WebPageText implements NodeVisitor {
    private static final int MOST_TAGS = 200_000;

    private final DocumentText text;

    private WebPageText(DocumentText text) {
        this.text = text;
    }

    static void read(byte[] bytes, DocumentText text) throws IOException {
        body(bytes, text).traverse(new WebPageText(text));
    }

    private static Element body(byte[] bytes, DocumentText text) throws IOException {
        text.requireFewerThan(
                MOST_TAGS,
                IntStream.range(0, bytes.length).filter(at -> bytes[at] == '<').count());
        return Jsoup.parse(new ByteArrayInputStream(bytes), null, "").body();
    }

    /** Parses a page for a reader that needs its elements. */
    public static Element body(InputFile file, byte[] bytes) {
        try {
            return body(bytes, new DocumentText(file));
        } catch (IOException e) {
            throw file.refusal(Message.of("file.damaged-document"));
        }
    }

    public static String textOf(InputFile file, Element body) {
        DocumentText text = new DocumentText(file);
        body.traverse(new WebPageText(text));
        return text.document().text();
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode words) {
            Element parent = words.parent();
            text.add(parent != null && parent.closest("pre, textarea") != null ? words.getWholeText() : words.text());
            return;
        }
        switch (node.normalName()) {
            case "br" -> text.add("\n");
            case "img", "svg" -> text.addPicture();
            case "tr" -> text.beginRow();
            case "td", "th" -> text.beginCell();
            default -> endBlock(node);
        }
    }

    @Override
    public void tail(Node node, int depth) {
        switch (node.normalName()) {
            case "tr" -> text.endRow();
            case "td", "th" -> text.endCell();
            default -> endBlock(node);
        }
    }

    private void endBlock(Node node) {
        if (node instanceof Element element && element.isBlock()) {
            text.startLine();
        }
    }
}
