package dev.boardwalk.domain.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import org.junit.jupiter.api.Test;

class QueensGameTest {
    @Test
    void anAttackedQueenStandsButEarnsNothing() {
        QueensGame game = Boards.game("""
                Q . . .
                . . Q .
                . . Q .
                . . . .
                """);

        assertThat(game.score().points()).isEqualTo(40);
        assertThat(game.conflicts())
                .containsExactly(
                        new Conflict(new Square(0, 0), new Square(2, 2), AttackLine.FALLING_DIAGONAL),
                        new Conflict(new Square(1, 2), new Square(2, 2), AttackLine.COLUMN));
        assertThat(game.conflicts().get(0).crossed()).containsExactly(new Square(1, 1));
    }

    @Test
    void theLatestQueensLeaveFirstAndTheScoreHasNoFloor() {
        QueensGame game = QueensGame.start(8)
                .place(new Square(5, 0))
                .place(new Square(0, 1))
                .place(new Square(2, 2));

        assertThat(game.undo(2).queens()).containsExactly(new Square(5, 0));
        assertThat(game.undo(3).payForHint().score().points()).isEqualTo(20 - 45 - 5);
    }

    @Test
    void aFullBoardWithAnAttackedQueenIsNotWon() {
        QueensGame three = Boards.game("""
                . Q . .
                . . . Q
                Q . . .
                . . . .
                """);

        assertThat(three.place(new Square(3, 2)).isWon()).isTrue();
        assertThat(three.place(new Square(3, 3)).isWon()).isFalse();
    }

    @Test
    void aBoardWithoutASafeSquareIsADeadEnd() {
        QueensGame game = Boards.game("""
                Q . . .
                . . . Q
                . Q . .
                . . . .
                """);

        assertThat(game.isDeadEnd()).isTrue();
        assertThat(game.undo(1).isDeadEnd()).isFalse();
    }
}
