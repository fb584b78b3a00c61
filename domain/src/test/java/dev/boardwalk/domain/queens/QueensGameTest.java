package dev.boardwalk.domain.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import org.junit.jupiter.api.Test;

class QueensGameTest {
    @Test
    void anAttackedQueenStandsAndStopsTheGame() {
        Game game = Boards.game("""
                Q . . .
                . . Q .
                . . Q .
                . . . .
                """);

        assertThat(game.isStopped()).isTrue();
        assertThat(game.clashes())
                .containsExactly(
                        new Clash(new Square(0, 0), new Square(2, 2), Clash.Cause.FALLING_DIAGONAL),
                        new Clash(new Square(1, 2), new Square(2, 2), Clash.Cause.COLUMN));
        assertThat(game.clashes().get(0).crossed()).containsExactly(new Square(1, 1));
    }

    @Test
    void theLatestQueensLeaveFirst() {
        Game game = Game.start(QueensProblem.empty(8))
                .place(new Square(5, 0))
                .place(new Square(0, 1))
                .place(new Square(2, 2));

        assertThat(game.undo(2).pieces()).containsExactly(new Square(5, 0));
    }

    @Test
    void aFullBoardWithAnAttackedQueenIsNotWon() {
        Game three = Boards.game("""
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
        Game game = Boards.game("""
                Q . . .
                . . . Q
                . Q . .
                . . . .
                """);

        assertThat(game.isDeadEnd()).isTrue();
        assertThat(game.undo(1).isDeadEnd()).isFalse();
    }
}
