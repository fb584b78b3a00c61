package dev.boardwalk.domain.queens.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.queens.Boards;
import dev.boardwalk.domain.queens.QueensHintReason;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueensAdviserTest {
    @Test
    void aForcedSquareIsNamedWithItsRow() {
        Game game = Game.start(QueensProblem.empty(4)).place(new Square(0, 1));

        assertThat(hintFor(game)).isEqualTo(new Hint.Play<>(new Square(1, 3), QueensHintReason.ONLY_IN_ROW));
    }

    @Test
    void aLostPositionGetsTheFewestStepsToUndo() {
        Game game = Boards.game("""
                Q . . . . . . .
                . . Q . . . . .
                . . . . Q . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                """);

        assertThat(hintFor(game)).isEqualTo(new Hint.Mistake<>(new Square(1, 2), 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 13, 20})
    void followingTheHintsWins(int size) {
        Game game = Game.start(QueensProblem.empty(size));
        for (int move = 0; move < size; move++) {
            game = game.place(((Hint.Play<QueensHintReason>) hintFor(game)).square());
        }

        assertThat(game.isWon()).isTrue();
    }

    private static Hint<QueensHintReason> hintFor(Game game) {
        return new QueensAdviser((QueensProblem) game.board())
                .find(game.marks(), Budget.UNLIMITED)
                .orElseThrow();
    }
}
