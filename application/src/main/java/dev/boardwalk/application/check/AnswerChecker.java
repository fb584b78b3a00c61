package dev.boardwalk.application.check;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.check.knight.TourFile;
import dev.boardwalk.application.check.queens.QueensFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.read.InputFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** Checks file after file, within one time limit. */
public final class AnswerChecker implements CheckAnswers {
    /** An answer is held whole while it is judged. One line of JSON costs the most, for its size. */
    private static final long HEAP_A_BYTE = 14;

    private final Deadlines deadlines;

    /** Unwinds a reader from the middle of a file. */
    private static final class TimeIsUp extends RuntimeException {}

    @Inject
    public AnswerChecker(Deadlines deadlines) {
        this.deadlines = deadlines;
    }

    @Override
    public boolean checkQueens(List<InputFile> files, QueensRequest request, Consumer<FileReport> reports) {
        request.size().ifPresent((request.all() ? Limit.CHECK_ALL : Limit.QUEENS_CHECK)::check);
        return each(files, request.options(), file -> new QueensFile(file, request).run(), reports);
    }

    @Override
    public boolean checkTours(List<InputFile> files, TourRequest request, Consumer<FileReport> reports) {
        request.size().ifPresent(board -> Limit.TOUR.check(board.area()));
        return each(files, request.options(), file -> new TourFile(file, request).run(), reports);
    }

    private boolean each(
            List<InputFile> files,
            Options options,
            Function<InputFile, FileReport> check,
            Consumer<FileReport> reports) {
        Budget budget = deadlines.after(options.timeout());
        for (InputFile file : files) {
            FileReport report;
            AtomicLong size = new AtomicLong();
            try {
                report = check.apply(new InputFile(file.name(), () -> {
                    InputStream bytes = file.opener().open();
                    size.set(bytes.available());
                    return watched(bytes, budget);
                }));
            } catch (BadInputException e) {
                report = new UnreadFile(file.name(), e.explanation(), false);
            } catch (OutOfMemoryError e) {
                report = new UnreadFile(
                        file.name(), Message.of("file.problem", file.name(), outOfMemory(size.get())), true);
            } catch (TimeIsUp e) {
                return false;
            }
            reports.accept(report);
        }
        return true;
    }

    /** A pipe does not tell its size. */
    private static Message outOfMemory(long fileBytes) {
        long enough = HEAP_A_BYTE * fileBytes;
        return enough > Runtime.getRuntime().maxMemory()
                ? Message.of("file.needs-memory", Long.toString(enough >> 20))
                : Message.of("file.out-of-memory");
    }

    private static InputStream watched(InputStream bytes, Budget budget) {
        return new FilterInputStream(bytes) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                if (budget.isSpent()) {
                    throw new TimeIsUp();
                }
                return super.read(buffer, offset, length);
            }
        };
    }
}
