package dev.boardwalk.application.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Feedback;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.testing.RealCounter;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerCheckerTest {
    private static final Reading READING =
            new Reading(AnswerForm.COLUMNS, Optional.of(Dimensions.square(4)), Message.of("form.columns"));
    private static final List<UserFile> FOLDER = List.of(new UserFile.OnDisk("answers"));

    private final AtomicLong nanos = new AtomicLong();
    private static final Machine MACHINE = new Machine(1, 1 << 28);

    private final List<AnswerFile> files = new ArrayList<>();
    private final List<FileReport> reports = new ArrayList<>();
    private final CheckAnswers checker = new AnswerChecker(
            (folder, budget, visitor) -> files.forEach(file -> visitor.file(Place.TOP.withFile(file.name()), file)),
            file -> List.of(),
            new Deadlines(nanos::get),
            MACHINE,
            () -> RealCounter.on(MACHINE));

    private AnswerFile addFile(String name) {
        AnswerFile file = mock(AnswerFile.class);
        when(file.name()).thenReturn(name);
        when(file.remarks()).thenReturn(FileRemarks.NONE);
        files.add(file);
        return file;
    }

    /** Adds a file for four queens with an answer on each line. An answer is each row's column, from 0. */
    private void addQueensFile(String name, String... lines) {
        AnswerFile.QueensAnswers answers = mock(AnswerFile.QueensAnswers.class);
        when(answers.size()).thenReturn(4);
        when(answers.reading()).thenReturn(READING);
        doAnswer(call -> {
                    for (int line = 1; line <= lines.length; line++) {
                        String columns = lines[line - 1];
                        List<Square> queens = QueensAnswer.squares(
                                columns.length(), row -> new Square(row, columns.charAt(row) - '0'));
                        call.<Consumer<QueensAnswer>>getArgument(0)
                                .accept(QueensAnswer.onOneLine(AnswerForm.COLUMNS, line, queens));
                    }
                    return null;
                })
                .when(answers)
                .forEach(any());
        AnswerFile file = addFile(name);
        when(file.openQueens(any(), any(), any())).thenReturn(answers);
    }

    /** Adds a file with one path on 3x4, a square on each line. A square is its row and its column, from 0. */
    private void addTourFile(String squares) {
        WrittenPath path = new WrittenPath();
        for (String square : squares.split(" ", -1)) {
            path.add(new Square(square.charAt(0) - '0', square.charAt(1) - '0'), path.length() + 1);
        }
        TourAnswer walk = new TourAnswer.ReadablePath(
                AnswerForm.SQUARES,
                path,
                Optional.of(new Dimensions(3, 4)),
                List.of(PairConvention.INDEX),
                Optional.empty(),
                1);
        AnswerFile file = addFile("tour.txt");
        doAnswer(call -> {
                    call.<AnswerFile.TourListener>getArgument(4).accept(walk, false);
                    return null;
                })
                .when(file)
                .readTours(any(), any(), anyInt(), any(), any());
    }

    private boolean checkQueens(boolean all) {
        return checker.check(
                FOLDER,
                new CheckAnswers.QueensRequest(
                        OptionalInt.empty(),
                        all,
                        false,
                        Optional.empty(),
                        MarkingRules.EVERY_ANSWER,
                        ReadOptions.INFERRED,
                        Optional.of(Duration.ofSeconds(1))),
                reports::add);
    }

    private void checkTours(boolean closed) {
        checker.check(
                FOLDER,
                new CheckAnswers.TourRequest(
                        Optional.empty(),
                        Optional.empty(),
                        closed,
                        List.of(),
                        false,
                        MarkingRules.EVERY_ANSWER,
                        ReadOptions.INFERRED,
                        Optional.empty()),
                reports::add);
    }

    private CheckedFile verdict() {
        return (CheckedFile) reports.get(reports.size() - 1);
    }

    private List<String> faults() {
        return verdict().faults().stream()
                .map(fault -> fault.reason().code()
                        + (fault.line().isPresent() ? " on line " + fault.line().getAsInt() : ""))
                .toList();
    }

    @Test
    void aFileWithEverySolutionOnceIsRight() {
        addQueensFile("a.txt", "1302", "2031");

        assertThat(checkQueens(true)).isTrue();
        assertThat(reports)
                .containsExactly(
                        new CheckedFile("a.txt", READING, 2, 0, 0, OptionalLong.of(0), List.of(), Feedback.NONE));
    }

    @Test
    void eachWrongAnswerIsNamedWithItsLine() {
        addQueensFile("a.txt", "1302", "1320", "130", "1309");

        checkQueens(false);

        assertThat(verdict().valid()).isEqualTo(1);
        assertThat(faults()).containsExactly("attack on line 2", "queen-count on line 3", "off-board on line 4");
        assertThat(verdict().faults().get(0).squares()).containsExactly(new Square(1, 3), new Square(2, 2));
    }

    @Test
    void duplicateAndMissingSolutionsCountOnlyIfAllAreClaimed() {
        addQueensFile("a.txt", "1302", "1302");

        checkQueens(false);
        assertThat(verdict().allFaults()).isZero();

        checkQueens(true);
        assertThat(verdict().allFaults()).isEqualTo(2);
        assertThat(faults()).containsExactly("duplicate on line 2", "missing");
        assertThat(verdict().faults().get(1).reason().message()).isEqualTo(Message.of("fault.missing", "3 1 4 2"));
    }

    @Test
    void filesThatCannotBeJudgedDoNotStopTheRest() {
        AnswerFile denied = addFile("denied.txt");
        when(denied.openQueens(any(), any(), any())).thenThrow(new BadInputException("file.denied"));
        AnswerFile huge = addFile("huge.txt");
        when(huge.openQueens(any(), any(), any())).thenThrow(new OutOfMemoryError());
        addQueensFile("empty.txt");
        addQueensFile("right.txt", "1302");

        assertThat(checkQueens(false)).isTrue();
        assertThat(reports)
                .containsExactly(
                        new UnreadFile("denied.txt", Message.of("file.denied"), UnreadFile.Cause.UNREADABLE, List.of()),
                        new UnreadFile(
                                "huge.txt",
                                Message.of("file.problem", "huge.txt", Message.of("file.out-of-memory")),
                                UnreadFile.Cause.MACHINE_FAILED,
                                List.of()),
                        new UnreadFile(
                                "empty.txt",
                                Message.of("file.problem", "empty.txt", Message.of("file.no-answer")),
                                UnreadFile.Cause.NO_ANSWER,
                                List.of()),
                        new CheckedFile("right.txt", READING, 1, 0, 0, OptionalLong.empty(), List.of(), Feedback.NONE));
    }

    @Test
    void whenTheTimeRunsOutTheRemainingFilesGetNoVerdict() {
        addQueensFile("first.txt", "1302");
        AnswerFile slow = addFile("slow.txt");
        when(slow.openQueens(any(), any(), any())).thenAnswer(call -> {
            nanos.addAndGet(Duration.ofSeconds(1).toNanos());
            assertThat(call.<Budget>getArgument(2).isSpent()).isTrue();
            throw new OutOfTimeException();
        });
        addQueensFile("last.txt", "1302");

        assertThat(checkQueens(false)).isFalse();
        assertThat(reports).extracting(FileReport::file).containsExactly("first.txt");
    }

    @Test
    void anOpenTourIsRightUnlessAClosedOneIsAskedFor() {
        addTourFile("00 12 20 01 13 21 02 10 22 03 11 23");

        checkTours(false);
        assertThat(verdict().valid()).isEqualTo(1);

        checkTours(true);
        assertThat(faults()).containsExactly("not-closed on line 12");
    }

    @ParameterizedTest
    @CsvSource({"00 12 11 23, illegal-jump on line 3", "00 12 20 12, repeated on line 4", "00 12 20, missed on line 3"})
    void aBrokenTourIsFaultedWhereItBreaks(String squares, String fault) {
        addTourFile(squares);

        checkTours(false);

        assertThat(faults()).containsExactly(fault);
    }
}
