package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;

import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.ExplainedLine;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.Feedback;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.ResourceBundle;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckFeedbackTest {
    private static final Reading READING =
            new Reading(AnswerForm.GRID, Optional.of(Dimensions.square(6)), Message.of("list.one", "a grid"));
    private static final Fault NO_TOTAL = new Fault(
            OptionalInt.empty(),
            Reason.of("no-total", "fault.no-total"),
            SquareNotation.forQueens(6, Optional.of(Coords.CHESS)),
            List.of());
    private static final List<ExplainedLine> LINES = List.of(
            new ExplainedLine(1, ExplainedLine.Use.SKIPPED, "Title\033", ""),
            new ExplainedLine(2, ExplainedLine.Use.ANSWER, "No. 1: 2 4 1 3", "2 4 1 3"),
            new ExplainedLine(3, ExplainedLine.Use.ANSWER, "3 1 4 2", "3 1 4 2"),
            new ExplainedLine(5, ExplainedLine.Use.NO_SOLUTION, "None", ""));

    private final TestCli cli = new TestCli();

    private static CheckedFile wrong(long attacks, List<ExplainedLine> lines) {
        Map<String, Long> tally = new LinkedHashMap<>();
        if (attacks > 0) {
            tally.put("attack", attacks);
        }
        tally.put("no-total", 1L);
        Feedback feedback = new Feedback(
                tally,
                List.of(Reason.of("first-columns", "pattern.first-column", new Message.Column(1))),
                List.of(new Note(OptionalInt.of(5), Reason.of("says-none", "note.says-none"))),
                lines);
        return new CheckedFile("a", READING, 0, attacks + 1, 0, OptionalLong.empty(), List.of(NO_TOTAL), feedback);
    }

    private TestCli.Result check(FileReport report, String options) {
        doAnswer(call -> {
                    call.<Consumer<FileReport>>getArgument(2).accept(report);
                    return true;
                })
                .when(cli.checking)
                .check(any(), any(), any());
        return cli.run("queens check a " + options);
    }

    @Test
    void theTallyAndThePatternsComeBeforeTheFirstFault() {
        assertThat(check(wrong(2, List.of()), "").out()).startsWith("""
                a: WRONG, 0 valid, 3 invalid (read as 6x6, a grid)
                a: Faults by kind: queens that attack each other (2), no total (1).
                a: No solution starts in column b.
                a: The number of solutions is not stated.
                """);
        assertThat(check(wrong(0, List.of()), "").out()).doesNotContain("by kind");
    }

    @ParameterizedTest
    @CsvSource({"--format text, true", "--format csv, true", "--format json, false", "--quiet, false"})
    void notesGoToStderr(String options, boolean printed) {
        assertThat(check(wrong(2, List.of()), options).err())
                .isEqualTo(
                        printed
                                ? "a:5: This line says that there is no solution, although the file gives answers.\n"
                                : "");
    }

    @Test
    void eachLineIsExplainedBeforeTheVerdictOrBesideCsv() {
        String explanation = """
                a:1: [skipped] Title<U+001B>
                a:2: [answer] No. 1: 2 4 1 3  (read as 2 4 1 3)
                a:3: [answer] 3 1 4 2
                a:5: [no solution] None
                """;
        UnreadFile unread = new UnreadFile("a", Message.of("file.no-answer"), UnreadFile.Cause.NO_ANSWER, LINES);

        assertThat(check(wrong(2, LINES), "--explain").out()).startsWith(explanation + "a: WRONG");
        assertThat(check(unread, "--explain").out()).isEqualTo(explanation);
        TestCli.Result csv = check(wrong(2, LINES), "--explain --format csv --quiet");
        assertThat(csv.err()).isEqualTo(explanation);
        assertThat(csv.out()).hasLineCount(2);
    }

    @Test
    void anExplanationSaysWhenItStops() {
        CheckedFile report = wrong(2, Collections.nCopies(ExplainedLine.MOST_LINES, LINES.get(2)));

        assertThat(check(report, "--explain")
                        .out()
                        .lines()
                        .skip(ExplainedLine.MOST_LINES)
                        .findFirst())
                .contains("a: --explain stops after 100,000 lines.");
    }

    @Test
    void jsonHasTheFeedbackInEnglish() {
        assertThat(check(wrong(2, LINES), "--format json --explain --lang zh").out())
                .contains(
                        "{\"reason\":\"no-total\",\"message\":\"The number of solutions is not stated.\",\"line\":null",
                        "\"tally\":{\"attack\":2,\"no-total\":1}",
                        "\"patterns\":[{\"reason\":\"first-columns\",\"message\":\"No solution starts in column 1.\"}]",
                        "\"notes\":[{\"reason\":\"says-none\",",
                        "{\"line\":2,\"use\":\"answer\",\"text\":\"No. 1: 2 4 1 3\",\"read\":\"2 4 1 3\"}",
                        "{\"line\":5,\"use\":\"no-solution\",\"text\":\"None\"}],\"lines_cut_short\":false");
        assertThat(check(wrong(2, List.of()), "--format json").out()).doesNotContain("\"lines");
    }

    /** A fault's message has a key that ends in its code, except where two messages share one code. */
    @Test
    void everyKindOfFaultHasWordsForTheTally() {
        Map<String, String> sharedCodes = Map.of("same-family", "duplicate", "queen-blocked", "blocked");
        List<String> needed =
                ResourceBundle.getBundle("dev.boardwalk.application.text.messages", Locale.ROOT).keySet().stream()
                        .filter(key -> key.startsWith("fault."))
                        .map(key -> key.substring(key.lastIndexOf('.') + 1))
                        .map(ending -> "cli.kind." + sharedCodes.getOrDefault(ending, ending))
                        .toList();

        assertThat(needed).contains("cli.kind.attack");
        assertThat(ResourceBundle.getBundle("dev.boardwalk.adapter.cli.messages", Locale.ROOT)
                        .keySet())
                .containsAll(needed);
    }
}
