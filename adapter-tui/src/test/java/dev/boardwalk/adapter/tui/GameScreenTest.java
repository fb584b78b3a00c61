package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GameScreenTest {
    private final VirtualUser user = new VirtualUser();

    @AfterEach
    void leave() {
        user.close();
    }

    @Test
    void queensArePlacedByArrowsLettersMouseAndTyping() {
        user.types("\n").presses(KeyType.ArrowRight, KeyType.Enter).sees("1. (2,1)");
        user.types("jll\n").sees("2. (4,2)");
        user.clicks("6", "3").sees("3. (6,3)");
        user.types("h5\n").sees("4. (8,4)");
        user.types("k3 5\n").sees("5. (3,5)", "Score: 70");
    }

    @Test
    void aConflictShowsTheAttackRingsAndOffersTheUndo() {
        user.types("\n1 1\n3 3\n")
                .sees("The queen on (1,1) attacks (3,3)", "╲", "!♛!", "(Y/N)", "Score: 30")
                .hears(1);
        user.types("y\n5\n").sees("be from 1 to 2", "How many steps?").hears(2);
        user.types("1\n").sees("Score: 15", "Queen 2 of 8");
    }

    @Test
    void aTypedHintCostsFiveAndMovesTheCursorThere() {
        user.types("4\nb4\nhint\n").sees("row 2 has one safe square", "Score: 25");
        user.types("\n").sees("2. (4,2)");
    }

    @Test
    void leavingByMistakeLosesNothing() {
        user.types("\n1 1\n\033").sees("Go on with your game");
        user.types("\n").sees("Score: 30");
    }

    @Test
    void aSizeOutOfRangeIsRefusedAtHome() {
        user.types("27\n").sees("from 4 to 26").hears(1);
    }

    @Test
    void aLargeBoardScrollsToTheLatestQueen() {
        user.types("26\n26 26\n").sees("[♛]", "↑←", "25 26");
    }
}
