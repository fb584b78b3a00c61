package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;

/** Writes pictures as the A4 pages of a PDF, with the PDFBox library. Each is drawn as pixels, so the file needs no font of the reader's. */
final class PdfPages {
    private PdfPages() {}

    /** Each of the pages writes its SVG, in the proportions of A4, to the output that it is given. */
    static void write(Output out, String title, List<Consumer<Output>> pages) {
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(title);
            for (Consumer<Output> svg : pages) {
                SvgDrawing drawing = new SvgDrawing();
                svg.accept(drawing.out());
                PDPage page = new PDPage(PDRectangle.A4);
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.drawImage(
                            LosslessFactory.createFromImage(document, drawing.draw()),
                            0,
                            0,
                            PDRectangle.A4.getWidth(),
                            PDRectangle.A4.getHeight());
                }
            }
            document.save(out.asStream());
        } catch (IOException e) {
            throw new Output.WriteException(e);
        }
    }
}
