package dev.boardwalk.adapter.files.read.document;

import dev.boardwalk.adapter.files.read.archive.Allowance;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLStreamException;

/** The kinds of report whose text can be read. */
public enum DocumentFormat {
    /** Word's {@code .docx}, or LibreOffice's {@code .odt}. */
    OFFICE(64),
    PDF(64),
    HTML(8),
    RTF(32),
    NOTEBOOK(32);

    /** A document is held in memory whole, and some kinds take many times their size there. */
    private final int mostMegabytes;

    DocumentFormat(int mostMegabytes) {
        this.mostMegabytes = mostMegabytes;
    }

    /** A document that is damaged or past a limit causes a {@link BadInputException}. */
    public Document read(InputFile file, Allowance allowance) throws IOException {
        try (InputStream in = file.opener().open()) {
            byte[] bytes = in.available() > mostMegabytes << 20 ? new byte[0] : in.readNBytes(mostMegabytes << 20);
            if (in.read() >= 0) {
                throw file.refusal(Message.of("file.document-too-large", mostMegabytes));
            }
            return parse(file, bytes, allowance);
        } catch (OutOfMemoryError inflated) {
            throw file.refusal(Message.of("file.document-too-complex"));
        }
    }

    /** The libraries report damage by every kind of exception, and deep nesting overflows their stack. */
    private Document parse(InputFile file, byte[] bytes, Allowance allowance) {
        try {
            DocumentText text = new DocumentText(file);
            switch (this) {
                case OFFICE -> OfficeText.read(file, bytes, allowance.forPart(() -> bytes.length), text);
                case PDF -> PdfText.read(file, bytes, allowance.forPart(() -> bytes.length), text);
                case HTML -> WebPageText.read(bytes, text);
                case RTF -> RichText.read(bytes, text);
                case NOTEBOOK -> NotebookText.read(bytes, text);
            }
            return text.document();
        } catch (BadInputException | OutOfTimeException reported) {
            throw reported;
        } catch (IOException | XMLStreamException | RuntimeException | StackOverflowError damage) {
            throw file.refusal(Message.of("file.damaged-document"));
        }
    }
}
