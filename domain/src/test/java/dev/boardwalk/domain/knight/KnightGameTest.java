package dev.boardwalk.domain.knight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KnightGameTest {
    /** The game in which the knight has visited the numbered squares in order. A {@code #} is a hole. */
    private static Game played(String drawing) {
        List<String> rows = drawing.lines().toList();
        List<String> cells = List.of(drawing.strip().split("\\s+"));
        Dimensions size = new Dimensions(rows.size(), cells.size() / rows.size());
        Set<Square> holes = IntStream.range(0, cells.size())
                .filter(index -> cells.get(index).equals("#"))
                .mapToObj(size::squareAt)
                .collect(Collectors.toSet());
        Game game = Game.start(new KnightBoard(new Board(size, holes), size.squareAt(cells.indexOf("1"))));
        for (int step = 2; cells.contains(Integer.toString(step)); step++) {
            game = game.place(size.squareAt(cells.indexOf(Integer.toString(step))));
        }
        return game;
    }

    private static UnvisitedSquares unvisitedIn(Game game) {
        return new UnvisitedSquares((KnightBoard) game.board(), game.pieces());
    }

    @Test
    void theStartIsNoMoveAndCannotBeUndone() {
        Game game = played("""
                1 . . .
                . . . .
                . . . .
                """);

        assertThat(game.marks().pieces()).isEmpty();
        assertThat(game.canUndo(1)).isFalse();
    }

    @Test
    void theKnightJumpsToNeitherAVisitedSquareNorAHole() {
        Game game = played("""
                1 . . .
                . . 2 .
                # . . .
                . . . #
                """);

        assertThat(game.goodMoves()).containsExactly(new Square(3, 1));
        assertThatThrownBy(() -> game.place(new Square(2, 0))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aDeadEndStopsTheGameUntilAJumpIsUndone() {
        Game game = played("""
                8 5 2 .
                1 . 7 4
                6 3 . .
                """);

        assertThat(game.isStopped()).isTrue();
        assertThat(game.marks().pieces()).hasSize(7);
        assertThat(game.undo(2).isStopped()).isFalse();
    }

    @Test
    void aCornerIsCutOffOnceBothItsNeighboursAreLeftBehind() {
        Game game = played("""
                . . . . .
                . . 1 . .
                . 3 . . .
                . . . 2 .
                . . 4 . .
                """);
        assertThat(unvisitedIn(game).cutOff()).contains(new Square(0, 0));
        assertThat(unvisitedIn(game.undo(1)).cutOff()).isEmpty();
        assertThat(unvisitedIn(game.undo(1)).deadEnds()).contains(new Square(0, 0));
        assertThat(unvisitedIn(game).exitsFrom(new Square(2, 2))).isEqualTo(8);
    }

    @Test
    void visitingEverySquareButTheHolesWins() {
        Game game = played("""
                1 4 7
                6 # 2
                3 8 5
                """);

        assertThat(game.isWon()).isTrue();
        assertThat(game.isStopped()).isFalse();
    }
}
