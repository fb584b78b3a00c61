package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.files.read.archive.Allowance;
import dev.boardwalk.adapter.files.read.document.Document;
import dev.boardwalk.adapter.files.read.document.DocumentFormat;
import dev.boardwalk.adapter.files.read.layout.SourceCode;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.search.Budget;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Optional;
import java.util.OptionalInt;

/** A report, such as a Word or PDF file. Its text is taken out when it is first read, and is then read as any file of answers is. */
final class ReportFile implements AnswerFile {
    private final TextAnswerFile text;
    private boolean hasPictures;

    ReportFile(InputFile file, DocumentFormat format, Allowance allowance) {
        text = new TextAnswerFile(new InputFile(file.name(), () -> textOf(format.read(file, allowance))));
    }

    private InputStream textOf(Document document) {
        hasPictures = document.hasPictures();
        return new ByteArrayInputStream(
                SourceCode.removedFrom(document.text().replace('\0', '\uFFFD')).getBytes(UTF_8));
    }

    @Override
    public String name() {
        return text.name();
    }

    @Override
    public long heapBytesNeeded() {
        return text.heapBytesNeeded();
    }

    @Override
    public QueensAnswers openQueens(ReadOptions options, OptionalInt size, Budget budget) {
        return text.openQueens(inUtf8(options), size, budget);
    }

    @Override
    public void readTours(
            ReadOptions options, Optional<Dimensions> size, int holes, Budget budget, TourListener listener) {
        text.readTours(inUtf8(options), size, holes, budget, listener);
    }

    /** A report states its own encoding, so the one that the user named is not for it. */
    private static ReadOptions inUtf8(ReadOptions options) {
        return new ReadOptions(
                options.form(),
                options.coords(),
                options.queenSymbol(),
                Optional.of(UTF_8.name()),
                options.explain(),
                options.puzzle());
    }

    @Override
    public FileRemarks remarks() {
        return text.remarks();
    }

    @Override
    public boolean isReport() {
        return true;
    }

    @Override
    public boolean hasPictures() {
        return hasPictures;
    }

    @Override
    public long checksum() {
        return text.checksum();
    }
}
