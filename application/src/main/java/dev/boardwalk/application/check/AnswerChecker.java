package dev.boardwalk.application.check;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Checks files of solutions or tours. It passes each file's answers to a {@link QueensJudge} or a {@link TourJudge},
 * and reports on the files one by one. One time limit covers all the files.
 */
public final class AnswerChecker implements CheckAnswers {
    private final AnswerReader reader;
    private final Deadlines deadlines;
    private final Machine machine;

    @Inject
    public AnswerChecker(AnswerReader reader, Deadlines deadlines, Machine machine) {
        this.reader = reader;
        this.deadlines = deadlines;
        this.machine = machine;
    }

    @Override
    public boolean checkQueens(List<UserFile> files, QueensRequest request, Consumer<FileReport> reports) {
        Limit sizeLimit = request.all() ? Limit.CHECK_ALL : Limit.QUEENS_CHECK;
        request.size().ifPresent(sizeLimit::check);
        return checkEach(files, request.timeout(), reports, (file, budget) -> {
            try (AnswerFile.QueensAnswers answers = file.openQueens(request.options(), request.size(), budget)) {
                sizeLimit.checkInFile(file.name(), answers.size());
                QueensJudge judge = new QueensJudge(
                        answers.size(),
                        request.all(),
                        request.options().coords().or(answers::coords));
                answers.forEach(judge::judge);
                return judge.report(file.name(), answers.reading());
            }
        });
    }

    @Override
    public boolean checkTours(List<UserFile> files, TourRequest request, Consumer<FileReport> reports) {
        request.size().ifPresent(board -> Limit.TOUR.check(board.area()));
        return checkEach(files, request.timeout(), reports, (file, budget) -> {
            TourJudge judge = new TourJudge(file.name(), request);
            file.readTours(request.options(), request.blocked().size(), budget, judge);
            return judge.report();
        });
    }

    private boolean checkEach(
            List<UserFile> named,
            Optional<Duration> timeout,
            Consumer<FileReport> reports,
            BiFunction<AnswerFile, Budget, CheckedFile> check) {
        List<AnswerFile> files =
                named.stream().flatMap(file -> reader.filesIn(file).stream()).toList();
        Budget budget = deadlines.after(timeout);
        for (AnswerFile file : files) {
            FileReport report;
            try {
                report = check.apply(file, budget);
            } catch (BadInputException e) {
                report = new UnreadFile(file.name(), e.explanation(), false);
            } catch (OutOfMemoryError e) {
                report = new UnreadFile(file.name(), Message.of("file.problem", file.name(), outOfMemory(file)), true);
            } catch (OutOfTimeException e) {
                return false;
            }
            reports.accept(report);
        }
        return true;
    }

    /** The message names a heap that is large enough, if one is known. */
    private Message outOfMemory(AnswerFile file) {
        return file.heapBytesNeeded() > machine.heapBytes()
                ? Message.of("file.needs-memory", Long.toString(file.heapBytesNeeded() >> 20))
                : Message.of("file.out-of-memory");
    }
}
