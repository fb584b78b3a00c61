package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class PicturesTest {
    @Test
    void aSheetHasAll92NumberedAndItsQueensNeedNoFont() throws Exception {
        Document sheet = svg("queens list");
        assertThat(texts(sheet))
                .isEqualTo(
                        IntStream.rangeClosed(1, 92).mapToObj(Integer::toString).toList());
        assertThat(sheet.getElementsByTagName("use").getLength()).isEqualTo(92 * 9);
    }

    @Test
    void aBoardHasItsQueensWhereTheSolutionPutsThem() throws Exception {
        NodeList uses = svg("queens solve 4 --given b4").getElementsByTagName("use");
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToObj(row ->
                                uses.item(row).getAttributes().getNamedItem("x").getNodeValue()))
                .containsExactly("100", "300", "0", "200");
    }

    @Test
    void aTourHasStepNumbersWhereTheyFit() throws Exception {
        assertThat(texts(svg("knight tour 5 --coords chess"))).hasSize(35).contains("a", "e", "25");
        assertThat(texts(svg("knight tour 100 --closed"))).isEmpty();
    }

    @Test
    void aSheetTooLargeToLookAtIsRefused() {
        Run run = Run.of("queens list 12 --format svg");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("--limit");
    }

    private static Document svg(String command) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(
                        Run.of(command + " --format svg").out().getBytes(UTF_8)));
    }

    private static List<String> texts(Document picture) {
        NodeList texts = picture.getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }
}
