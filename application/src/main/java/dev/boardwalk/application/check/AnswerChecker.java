package dev.boardwalk.application.check;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.marking.ClassMarker;
import dev.boardwalk.application.marking.Roster;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.ClassOptions;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.model.check.UnsureException;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
import dev.boardwalk.application.port.out.RosterReader;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks files of solutions or tours. It has each file checked by a {@link FileCheck},
 * and reports on the files one by one, or by student. One time limit covers all the files.
 */
public final class AnswerChecker implements CheckAnswers {
    private final AnswerReader reader;
    private final RosterReader rosters;
    private final Deadlines deadlines;
    private final Machine machine;
    private final Provider<CountSolutions> counter;

    @Inject
    public AnswerChecker(
            AnswerReader reader,
            RosterReader rosters,
            Deadlines deadlines,
            Machine machine,
            Provider<CountSolutions> counter) {
        this.counter = counter;
        this.reader = reader;
        this.rosters = rosters;
        this.deadlines = deadlines;
        this.machine = machine;
    }

    @Override
    public boolean markByStudent(
            List<UserFile> classes, Request request, ClassOptions options, Consumer<ClassReport> reports) {
        Deadline budget = deadlines.after(request.timeout());
        FileCheck check = checkFor(request, budget);
        ClassMarker marker =
                new ClassMarker(reader, file -> report(file, check, budget), options, request.fixesTheSize());
        Optional<Roster> roster = options.roster().map(rosters::read).map(Roster::new);
        return isInTime(() -> marker.mark(classes, roster, budget, reports));
    }

    private FileCheck checkFor(Request request, Deadline budget) {
        if (request instanceof PuzzleRequest puzzle) {
            return new PuzzleCheck(puzzle);
        }
        TrueTotals totals = new TrueTotals(counter, budget);
        return request instanceof QueensRequest queens
                ? new QueensCheck(queens, totals)
                : new TourCheck((TourRequest) request, totals);
    }

    @Override
    public boolean check(List<UserFile> named, Request request, Consumer<FileReport> reports) {
        Deadline budget = deadlines.after(request.timeout());
        FileCheck check = checkFor(request, budget);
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
            if (e instanceof NoAnswerException && file.hasPictures()) {
                return new UnreadFile(
                        file.name(),
                        Message.of("file.problem", file.name(), Message.of("file.only-pictures")),
                        UnreadFile.Cause.UNREADABLE,
                        file.remarks().lines());
            }
            return new UnreadFile(
                    file.name(),
                    e.explanation(),
                    e instanceof NoAnswerException
                            ? UnreadFile.Cause.NO_ANSWER
                            : e instanceof UnsureException ? UnreadFile.Cause.UNSURE : UnreadFile.Cause.UNREADABLE,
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
