package dev.boardwalk.adapter.files.read;

import dev.boardwalk.adapter.files.read.knight.TourFile;
import dev.boardwalk.adapter.files.read.knight.TourReadings;
import dev.boardwalk.adapter.files.read.queens.QueensFile;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.search.Budget;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * A text file of answers, which can be read as placements of queens or as knight's tours. Reading stops as soon as the
 * time is up.
 */
final class TextAnswerFile implements AnswerFile {
    /** An answer is held whole while it is judged. One long line of JSON takes the most memory for its size. */
    private static final long HEAP_BYTES_PER_FILE_BYTE = 14;

    private final InputFile file;
    private final CRC32 checksum = new CRC32();
    private long fileBytes;
    private ReadingLog log = new ReadingLog(false);

    TextAnswerFile(InputFile file) {
        this.file = file;
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public long heapBytesNeeded() {
        return HEAP_BYTES_PER_FILE_BYTE * fileBytes;
    }

    @Override
    public QueensAnswers openQueens(ReadOptions options, OptionalInt size, Budget budget) {
        log = new ReadingLog(options.explain());
        return QueensFile.open(limitedBy(budget), options, size, log);
    }

    @Override
    public void readTours(
            ReadOptions options, Optional<Dimensions> size, int blockedCount, Budget budget, TourListener listener) {
        log = new ReadingLog(options.explain());
        TourFile.read(limitedBy(budget), options, new TourReadings(options, size, blockedCount, listener), log);
    }

    @Override
    public FileRemarks remarks() {
        return log.remarks();
    }

    @Override
    public long checksum() {
        return checksum.getValue();
    }

    /** Wraps the file so that it checks the budget before each block of bytes. Opening it also records its size. */
    private InputFile limitedBy(Budget budget) {
        return new InputFile(file.name(), () -> {
            InputStream bytes = new CheckedInputStream(file.opener().open(), checksum);
            fileBytes = bytes.available();
            return new FilterInputStream(bytes) {
                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    if (budget.isSpent()) {
                        throw new OutOfTimeException();
                    }
                    return super.read(buffer, offset, length);
                }
            };
        });
    }
}
