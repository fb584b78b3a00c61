package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.Feedback;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.stubbing.Answer;

class CheckCommandsTest {
    private static final Reading READING =
            new Reading(AnswerForm.GRID, Optional.of(Dimensions.square(6)), Message.of("list.one", "a grid"));
    private static final Fault FAULT = new Fault(
            OptionalInt.of(7),
            Reason.of("queen-count", "fault.queen-count", 5, 6),
            SquareNotation.forQueens(6, Optional.empty()),
            List.of());
    private static final FileReport RIGHT =
            new CheckedFile("a.txt", READING, 4, 0, 0, OptionalLong.empty(), List.of(), Feedback.NONE);
    private static final FileReport WRONG =
            new CheckedFile("b.txt", READING, 3, 1, 0, OptionalLong.empty(), List.of(FAULT), Feedback.NONE);

    private final TestCli cli = new TestCli();

    private static Answer<Boolean> reports(boolean inTime, FileReport... reports) {
        return call -> {
            List.of(reports).forEach(call.<Consumer<FileReport>>getArgument(2));
            return inTime;
        };
    }

    private static UnreadFile unread(String why, boolean machineFailed) {
        return new UnreadFile(
                "c.txt",
                Message.of("file.problem", "c.txt", Message.of(why)),
                machineFailed ? UnreadFile.Cause.MACHINE_FAILED : UnreadFile.Cause.UNREADABLE,
                List.of());
    }

    @Test
    void queensCheckSendsItsOptionsAndARightFileExitsWithZero() {
        when(cli.checking.check(any(), any(), any())).thenAnswer(reports(true, RIGHT));

        TestCli.Result result = cli.run("queens check a.txt more --size 6 --all --as grid --coords rc --timeout 9");

        ReadOptions options = new ReadOptions(
                Optional.of(AnswerForm.GRID), Optional.of(Coords.RC), Optional.empty(), Optional.empty(), false);
        verify(cli.checking)
                .check(
                        eq(List.of(new UserFile.OnDisk("a.txt"), new UserFile.OnDisk("more"))),
                        eq(new CheckAnswers.QueensRequest(
                                OptionalInt.of(6),
                                true,
                                false,
                                Optional.empty(),
                                MarkingRules.EVERY_ANSWER,
                                options,
                                Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result).isEqualTo(new TestCli.Result(0, "a.txt: OK, 4 valid (read as 6x6, a grid)\n", ""));
    }

    @Test
    void aWrongAnswerExitsWithOneAndNamesItsLine() {
        when(cli.checking.check(any(), any(), any())).thenAnswer(reports(true, WRONG, RIGHT));

        TestCli.Result result = cli.run("queens check b.txt a.txt");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out())
                .contains("b.txt: WRONG, 3 valid, 1 invalid", "b.txt:7: This answer has 5 queens", "a.txt: OK");
    }

    @ParameterizedTest
    @CsvSource({"file.missing, false, 2", "file.out-of-memory, true, 4"})
    void anUnreadFileOutranksAWrongOne(String why, boolean machineFailed, int exit) {
        when(cli.checking.check(any(), any(), any())).thenAnswer(reports(true, unread(why, machineFailed), WRONG));

        TestCli.Result result = cli.run("queens check c.txt b.txt");

        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.out()).contains("b.txt: WRONG").doesNotContain("c.txt");
        assertThat(result.err()).startsWith("boardwalk: c.txt: ");
    }

    @Test
    void knightCheckSendsItsSquaresAsTheyWereTyped() {
        when(cli.checking.check(any(), any(), any())).thenAnswer(reports(true, RIGHT));

        TestCli.Result result =
                cli.run("knight check a.txt --size 6 --start a1 --closed --blocked 2,2 --as moves --timeout 9");

        ReadOptions options = new ReadOptions(
                Optional.of(AnswerForm.MOVES), Optional.empty(), Optional.empty(), Optional.empty(), false);
        verify(cli.checking)
                .check(
                        eq(List.of(new UserFile.OnDisk("a.txt"))),
                        eq(new CheckAnswers.TourRequest(
                                Optional.of(Dimensions.square(6)),
                                Optional.of("a1"),
                                true,
                                List.of("2,2"),
                                false,
                                MarkingRules.EVERY_ANSWER,
                                options,
                                Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result.exit()).isZero();
    }

    @Test
    void givingUpKeepsTheVerdictsSoFar() {
        when(cli.checking.check(any(), any(), any())).thenAnswer(reports(false, RIGHT));

        TestCli.Result result = cli.run("knight check a.txt b.txt");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).startsWith("a.txt: OK");
        assertThat(result.err()).contains("The remaining files have no verdict");
    }
}
