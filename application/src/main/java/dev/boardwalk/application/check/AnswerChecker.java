package dev.boardwalk.application.check;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks files of solutions or tours. It has each file checked by a {@link QueensCheck} or a {@link TourCheck},
 * and reports on the files one by one, or by student. One time limit covers all the files.
 */
public final class AnswerChecker implements CheckAnswers {
    private final AnswerReader reader;
    private final Deadlines deadlines;
    private final Machine machine;
    private final Provider<CountSolutions> counter;

    @Inject
    public AnswerChecker(AnswerReader reader, Deadlines deadlines, Machine machine, Provider<CountSolutions> counter) {
        this.counter = counter;
        this.reader = reader;
        this.deadlines = deadlines;
        this.machine = machine;
    }

    @Override
    public boolean checkQueens(List<UserFile> files, QueensRequest request, Consumer<FileReport> reports) {
        return checkEach(files, request.timeout(), reports, new QueensCheck(request, counter));
    }

    @Override
    public boolean checkTours(List<UserFile> files, TourRequest request, Consumer<FileReport> reports) {
        return checkEach(files, request.timeout(), reports, new TourCheck(request, counter));
    }

    @Override
    public boolean checkQueensByStudent(List<UserFile> classes, QueensRequest request, Consumer<ClassReport> reports) {
        return checkByStudent(classes, request.timeout(), reports, new QueensCheck(request, counter));
    }

    @Override
    public boolean checkToursByStudent(List<UserFile> classes, TourRequest request, Consumer<ClassReport> reports) {
        return checkByStudent(classes, request.timeout(), reports, new TourCheck(request, counter));
    }

    private boolean checkByStudent(
            List<UserFile> classes, Optional<Duration> timeout, Consumer<ClassReport> reports, FileCheck check) {
        Budget budget = deadlines.after(timeout);
        return isInTime(() -> {
            for (UserFile source : classes) {
                StudentSorter sorter = new StudentSorter(file -> report(file, check, budget));
                reader.walk(source, budget, sorter);
                reports.accept(sorter.report());
            }
        });
    }

    private boolean checkEach(
            List<UserFile> named, Optional<Duration> timeout, Consumer<FileReport> reports, FileCheck check) {
        Budget budget = deadlines.after(timeout);
        AnswerReader.Visitor visitor = new AnswerReader.Visitor() {
            @Override
            public void file(Place place, AnswerFile file) {
                reports.accept(report(file, check, budget));
            }

            @Override
            public void folder(Place place) {}

            @Override
            public void noFiles(Place place, UnreadFile report) {
                reports.accept(report);
            }
        };
        return isInTime(() -> named.forEach(source -> reader.walk(source, budget, visitor)));
    }

    private static boolean isInTime(Runnable work) {
        try {
            work.run();
            return true;
        } catch (OutOfTimeException e) {
            return false;
        }
    }

    private FileReport report(AnswerFile file, FileCheck check, Budget budget) {
        try {
            return check.check(file, budget);
        } catch (BadInputException e) {
            return new UnreadFile(
                    file.name(),
                    e.explanation(),
                    e instanceof NoAnswerException ? UnreadFile.Cause.NO_ANSWER : UnreadFile.Cause.UNREADABLE,
                    file.remarks().lines());
        } catch (OutOfMemoryError e) {
            return new UnreadFile(
                    file.name(),
                    Message.of("file.problem", file.name(), outOfMemory(file)),
                    UnreadFile.Cause.MACHINE_FAILED,
                    List.of());
        }
    }

    /** The message names a heap that is large enough, if one is known. */
    private Message outOfMemory(AnswerFile file) {
        return file.heapBytesNeeded() > machine.heapBytes()
                ? Message.of("file.needs-memory", Long.toString(file.heapBytesNeeded() >> 20))
                : Message.of("file.out-of-memory");
    }
}
