package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalSize;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WatchScreenTest {
    private final VirtualUser user = TestUi.start();

    @AfterEach
    void leave() {
        user.close();
    }

    @Test
    void queensAreSteppedForwardAndBackWithAReasonForEachStep() {
        user.opens("watch-queens")
                .types("ll")
                .sees("Step 2", "(1,2) is attacked by the queen", "!▐♛▌!", "column[0]   10000000", "(1,1)    1/8");
        user.types("h").sees("Step 1", "(1,1) is safe");
        user.types("b").sees("Row 6 has no square left", "lifted 1");
        user.types("n").sees("Every row has a queen", "placed 113", "rejected 763", "Stack of 8");
        user.types("h").sees("found 0", "(4,8) is safe");
        user.types("r").sees("Press Space");
    }

    @Test
    void playingGoesAtTheChosenSpeedAndToTheEnd() {
        user.opens("watch-queens").types("--- ").sees("Playing, 1 step a second", "Step 1");
        user.types(" ").sees("Paused");
        user.types("++++++++++++ ").sees("The search is complete", "found 92", "placed 2,056");
    }

    @Test
    void theKnightShowsItsWeightsAndChangesStrategy() {
        user.opens("watch-knight").types("0,0\nl").sees("The start, (0,0), is pushed", "(1,2) 6", "< 6 >");
        user.types("n").sees("pushes 591", "found 1");
        user.types("sn").sees("Watch the knight ", "Warnsdorff", "pushes 64");
    }

    @Test
    void forwardCheckingShowsTheSquaresLeftInEachRow() {
        user.types("4").opens("watch-queens").types("sl").sees("forward checking", " 2:  2 ●●");
        user.types("l")
                .sees("That leaves row 3", " 3:  0 none: a dead end")
                .types("l")
                .sees("she is lifted");
    }

    @Test
    void aLocalSearchShowsItsNumbersAndCurveAndStepsBackToTheSameFrame() {
        String first = user.opens("watch-queens")
                .types("sssl")
                .sees("hill climbing", "Step 1", "Attacking pairs over time")
                .frame();

        assertThat(first).containsPattern("< ?\\d+ *>");
        assertThat(user.types("ll")
                        .sees("Step 3", "moves 2")
                        .types("hh")
                        .sees("Step 1")
                        .frame())
                .isEqualTo(first);
    }

    @Test
    void annealingShowsItsTemperatureAndTheGeneticAlgorithmItsCrossover() {
        user.opens("watch-queens").types("SSll").sees("Temperature 0.999");
        assertThat(user.types("sll").sees("generation 1", "the best of 100").frame())
                .containsPattern("parent +\\d+\\|\\d+");
    }

    @Test
    void pseudocodeIsShownWhereThereIsRoomWithTheCurrentLineMarked() {
        assertThat(user.opens("watch-queens").types("ll").sees("Step 2").frame())
                .doesNotContain("place(row)");
        user.terminal.setTerminalSize(new TerminalSize(110, 38));
        user.sees("▸   if attacked: go on").types("h").sees("▸   put the queen there");
    }

    @Test
    void anyTwoOrThreeStrategiesForQueensCanRace() {
        user.opens("race-queens")
                .types("\nn")
                .sees("placed: 113", "placed: 88", "placed: 75", "Finished third", "The race is over");
        user.types("\033j\nj\nkk\n")
                .hears(1)
                .types("jjjjj\nkkkkk\nn")
                .sees("placed: 75", "sideways, restarts", "The race is over");
    }

    @Test
    void theRaceRanksTheStrategies() {
        user.opens("race")
                .types("\nn")
                .sees("(1,5)", "pushes: 64", "Finished first", "pushes: 1,260,474", "Finished second", "of 64 squares");
        user.types(" ").sees("Paused").types("\033").sees("Where does the knight start?");
    }

    @Test
    void anImpossibleStartIsExplainedBeforeAnySearch() {
        user.types("7")
                .opens("race")
                .types("0,1\n")
                .sees("7x7 has 25 squares", "a tour from (0,0)")
                .hears(1);
    }
}
