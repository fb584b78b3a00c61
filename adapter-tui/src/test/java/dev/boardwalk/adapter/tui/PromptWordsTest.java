package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.testing.MemoryStores;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The words that the manual offers at a prompt. Some begin with a letter that is also a key. */
class PromptWordsTest {
    private final MemoryStores stores = new MemoryStores();
    private final VirtualUser user = TestUi.start(ui -> ui.stores = stores);

    @AfterEach
    void leave() {
        user.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "QUIT", "退出"})
    void quitEndsAGame(String quit) {
        user.types("\n1 1\n" + quit + "\n").sees("You quit. Final score: 30").close();
        assertThat(stores.games().load(warning -> {})).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "退出", "no", "否"})
    void aStoppedGameIsLostBy(String word) {
        user.types("\n1 1\n2 2\n" + word + "\n")
                .sees("You lost. Final score: 30")
                .hears(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "yes", "Yes", "是"})
    void yesAsksForTheSteps(String yes) {
        user.types("\n1 1\n2 2\n" + yes + "\n2\n").sees("Undid 2 steps").hears(1);
    }

    @Test
    void qAloneStillGoesBackAndKeepsTheGame() {
        user.types("\n1 1\nq").sees("Go on with your game").types("ku").sees("Esc quit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo x", "悔棋 x", "悔棋x"})
    void anUndoWithoutANumberGivesTheRange(String undo) {
        user.types("\n1 1\n5 2\n" + undo + "\n").sees("be from 1 to 2", "Score: 40");
    }

    @ParameterizedTest
    @CsvSource({"undo, hint, quit", "悔棋, 提示, 退出"})
    void aPuzzleTakesTheSameWords(String undo, String hint, String quit) {
        user.opens("regions").types("4r-a2b2c2b2c2dbcd3\n").sees("Queens 0/4");
        user.types("2 1\n4 2\n1 3\n" + undo + " 4\n").sees("1 to 3.", "Queens 3/4");
        user.types(undo + " 2\n").sees("Queens 1/4");
        user.types(hint + "\n").sees("Hint 1/");
        user.types(quit + "\n").sees("Go on with your puzzle");
    }
}
