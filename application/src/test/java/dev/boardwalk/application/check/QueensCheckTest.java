package dev.boardwalk.application.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.UnsureException;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.testing.RealCounter;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueensCheckTest {
    private static final String ALL_OF_SIX = "135024 251403 304152 420531";
    private static final MarkingRules LAST = new MarkingRules(true, false);
    private static final MarkingRules TOTAL = new MarkingRules(false, true);

    private OptionalInt size = OptionalInt.empty();
    private boolean all;
    private boolean distinct;
    private Optional<QueensProblem> board = Optional.empty();
    private MarkingRules rules = MarkingRules.EVERY_ANSWER;

    @Test
    void workingIsWrongUnlessOnlyTheLastAnswerCounts() {
        assertThat(verdict(file().queens("0123 1302"))).isEqualTo("1 attack (only-last-right)");
        assertThat(verdict(file().queens("1302 0123"))).isEqualTo("1 attack");
        assertThat(verdict(file().queens("0123 1302 2031"))).isEqualTo("2 attack");
        rules = LAST;
        assertThat(verdict(file().queens("0123").damaged().queens("1302"))).isEqualTo("1");
        assertThat(verdict(file().queens("1302 0123"))).isEqualTo("0 attack");
        assertThat(verdict(file().queens("1302").damaged())).isEqualTo("0 bad-json");
    }

    @Test
    void theLastAnswerMayBeThatThereIsNoSolution() {
        rules = LAST;
        assertThat(verdict(file().queens("012 021").saysNone())).isEqualTo("0");
        assertThat(verdict(file().queens("1302").saysNone())).isEqualTo("0 has-solution");
        assertThat(verdict(file().saysNone().queens("1302"))).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource({"1, 0 has-solution", "2, 0", "3, 0", "6, 0 has-solution", "1000000, 0 has-solution"})
    void noSolutionIsJudgedByTheSize(int side, String expected) {
        size = OptionalInt.of(side);
        assertThat(verdict(file().saysNone())).isEqualTo(expected);
        assertThat(check(file().saysNone()).reading().form()).isEqualTo(AnswerForm.STATEMENT);
    }

    @Test
    void noSolutionIsJudgedByTheBoard() {
        onBoard(4, "00", "");
        assertThat(verdict(file().saysNone())).isEqualTo("0");
        onBoard(4, "01", "");
        assertThat(verdict(file().saysNone())).isEqualTo("0 has-solution");
    }

    @Test
    void noSolutionAfterARightAnswerIsUnsure() {
        assertThatThrownBy(() -> check(file().queens("1302").saysNone())).isInstanceOf(UnsureException.class);
    }

    @Test
    void noSolutionBeforeAnAnswerGetsANote() {
        assertThat(verdict(file().saysNone().queens("1302"))).isEqualTo("1 (says-none)");
    }

    @Test
    void aStatementAloneNeedsASize() {
        assertThatThrownBy(() -> check(file().saysNone())).hasMessageContaining("file.statement-needs-size");
        rules = TOTAL;
        assertThatThrownBy(() -> check(file().total(92))).hasMessageContaining("file.statement-needs-size");
    }

    @Test
    void sourceCodeIsNoAnswerWhateverItSays() {
        size = OptionalInt.of(3);
        assertThatThrownBy(() -> check(file().sourceCode().saysNone())).hasMessageContaining("file.source-code");
    }

    @Test
    void theGivenSizeOutranksTheFilesOwn() {
        size = OptionalInt.of(8);
        assertThat(verdict(file().queens("1302"))).isEqualTo("0 queen-count");
    }

    @Test
    void aTotalThatIsAskedForMustBeStatedAndRight() {
        rules = TOTAL;
        assertThat(verdict(file().queens("135024").total(4))).isEqualTo("1");
        assertThat(verdict(file().queens("135024").total(1))).isEqualTo("1 wrong-total");
        assertThat(verdict(file().queens("135024"))).isEqualTo("1 no-total");
    }

    @Test
    void aTotalAloneIsAnAnswerOnlyIfItIsAskedFor() {
        size = OptionalInt.of(8);
        assertThatThrownBy(() -> check(file().total(92))).isInstanceOf(NoAnswerException.class);
        rules = TOTAL;
        assertThat(verdict(file().total(92))).isEqualTo("0");
        assertThat(verdict(file().total(12))).isEqualTo("0 wrong-total");
        assertThatThrownBy(() -> check(file())).isInstanceOf(NoAnswerException.class);
        all = true;
        assertThat(check(file().total(92)).missing()).hasValue(92);
    }

    @Test
    void aWrongTotalThatIsNotAskedForGetsANote() {
        assertThat(verdict(file().queens("135024").total(5))).isEqualTo("1 (wrong-total)");
        assertThat(verdict(file().queens("135024").total(4))).isEqualTo("1");
        assertThat(verdict(file().queens("135024").total(1))).isEqualTo("1");
    }

    @Test
    void distinctAsksForAnyOneMemberOfEachFamily() {
        all = true;
        distinct = true;
        assertThat(verdict(file().queens("42031 30241").total(2))).isEqualTo("2");
        assertThat(verdict(file().queens("02413 42031"))).isEqualTo("1 duplicate missing");
        assertThat(check(file().queens("02413")).faults())
                .extracting(fault -> Verdicts.inWords(fault.reason()))
                .containsExactly("This solution is missing: 2 5 3 1 4");
        rules = TOTAL;
        assertThat(verdict(file().queens("42031 30241").total(10))).isEqualTo("2 wrong-total");
    }

    @Test
    void aSolutionMayBeShownAgainOnceInEachOtherForm() {
        all = true;
        assertThat(verdict(file().queens("1302 2031").queens(AnswerForm.GRID, "1302")))
                .isEqualTo("2");
        assertThat(verdict(file().queens("1302").queens(AnswerForm.GRID, "1302 1302")))
                .isEqualTo("1 duplicate missing");
    }

    @Test
    void allSolutionsOfABoardKeepItsQueensAndAvoidItsBlocks() {
        all = true;
        onBoard(5, "00", "");
        assertThat(verdict(file().queens("02413 03142"))).isEqualTo("2");
        assertThat(verdict(file().queens("02413 42031"))).isEqualTo("1 given-missing missing");
        onBoard(5, "00", "12");
        assertThat(verdict(file().queens("03142"))).isEqualTo("1");
        assertThat(verdict(file().queens("02413 03142"))).isEqualTo("1 blocked");
    }

    @Test
    void aFileIsRefusedIfTheOrderOfItsPairsDecides() {
        onBoard(4, "01", "");
        for (String answer : List.of("1302", "2031")) {
            assertThatThrownBy(() -> check(file().guessingTheOrder().queens(answer)))
                    .hasMessageContaining("file.which-order");
        }
        onBoard(5, "00", "");
        assertThat(verdict(file().guessingTheOrder().queens("02413 42031"))).isEqualTo("1 given-missing");
    }

    @Test
    void theTallyCountsEveryWrongAnswerWithTheCommonestKindFirst() {
        CheckedFile report =
                check(file().queens("1309 130 130" + " 0123".repeat(150)).queensOn("00 00 12 33"));

        assertThat(report.feedback().tally())
                .containsExactly(
                        entry("attack", 150L),
                        entry("queen-count", 2L),
                        entry("off-board", 1L),
                        entry("same-square", 1L));
        assertThat(report.faults()).hasSize(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        3210 3210 1302 | Every fault is on a / diagonal.
        0123 0123      | Every fault is on a \\ diagonal.
        0123 3210      | Every fault is on a diagonal.
        0132 0132      | Every fault is on a diagonal.
        0000 1111      | Every fault is two queens in one column.
        """)
    void theLineThatAllAttacksShareIsNamed(String answers, String pattern) {
        assertThat(Verdicts.patterns(check(file().queens(answers)))).containsExactly(pattern);
    }

    @Test
    void attacksInRowsAreNamed() {
        assertThat(Verdicts.patterns(check(file().queensOn("00 01 02 03").queensOn("10 11 12 13"))))
                .containsExactly("Every fault is two queens in one row.");
    }

    @ParameterizedTest
    @CsvSource({"0123", "0123 0000", "0123 0120", "0123 012", "0123 0129"})
    void noLineIsNamedForOneFaultOrForFaultsOfAnotherKind(String answers) {
        assertThat(Verdicts.patterns(check(file().queens(answers)))).isEmpty();
    }

    @Test
    void noLineIsNamedBesideADuplicateOrAnIgnoredGivenQueen() {
        all = true;
        assertThat(Verdicts.patterns(check(file().queens("0123 0123 1302 2031"))))
                .hasSize(1);
        assertThat(Verdicts.patterns(check(file().queens("0123 0123 1302 2031 2031"))))
                .isEmpty();
        onBoard(4, "01", "");
        assertThat(Verdicts.patterns(check(file().queens("0123 0123 1302")))).isEmpty();
    }

    @Test
    void theColumnsInWhichNoSolutionStartsAreNamed() {
        all = true;
        assertThat(Verdicts.patterns(check(file().queens("304152 420531"))))
                .containsExactly("No solution starts in columns 1 to 2.");
        assertThat(Verdicts.patterns(check(file().queens("13024 14203 20314 24130 30241 31420 41302 42031"))))
                .containsExactly("No solution starts in column 0.");
    }

    @ParameterizedTest
    @CsvSource({ALL_OF_SIX, "251403 304152", "02413 13024 20314 30241 41302"})
    void noColumnsAreNamedUnlessTheyAreUnusedAndSideBySide(String answers) {
        all = true;
        assertThat(Verdicts.patterns(check(file().queens(answers)))).isEmpty();
    }

    private static FakeAnswerFile file() {
        return new FakeAnswerFile();
    }

    private void onBoard(int side, String given, String blocked) {
        board = Optional.of(new QueensProblem(side, FakeAnswerFile.squares(given), FakeAnswerFile.squares(blocked)));
    }

    private String verdict(FakeAnswerFile file) {
        return Verdicts.of(check(file));
    }

    private CheckedFile check(FakeAnswerFile file) {
        return new QueensCheck(
                        new CheckAnswers.QueensRequest(
                                size, all, distinct, board, rules, ReadOptions.INFERRED, Optional.empty()),
                        new TrueTotals(
                                () -> RealCounter.on(new Machine(1, 1 << 28)), new Deadline(() -> 0, Optional.empty())))
                .check(file, Budget.UNLIMITED);
    }
}
