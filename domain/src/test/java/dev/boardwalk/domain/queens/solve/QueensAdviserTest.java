package dev.boardwalk.domain.queens.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.queens.Boards;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensHintReason;
import dev.boardwalk.domain.search.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueensAdviserTest {
    @Test
    void aForcedSquareIsNamedWithItsRow() {
        QueensGame game = QueensGame.start(4).place(new Square(0, 1));

        assertThat(QueensAdviser.advise(game, Budget.UNLIMITED))
                .contains(new Hint.Play<>(new Square(1, 3), QueensHintReason.ONLY_IN_ROW));
    }

    @Test
    void aLostPositionGetsTheFewestStepsToUndo() {
        QueensGame game = Boards.game("""
                Q . . . . . . .
                . . Q . . . . .
                . . . . Q . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                """);

        assertThat(QueensAdviser.advise(game, Budget.UNLIMITED)).contains(new Hint.TakeBack<>(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 13, 20})
    void followingTheHintsWins(int size) {
        QueensGame game = QueensGame.start(size);
        for (int move = 0; move < size; move++) {
            game = game.place(QueensAdviser.advise(game, Budget.UNLIMITED)
                    .flatMap(Hint::target)
                    .orElseThrow());
        }

        assertThat(game.isWon()).isTrue();
    }
}
