package dev.boardwalk.domain.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final Game EMPTY = Game.start(RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD")));
    private static final Square CORNER = new Square(0, 0);
    private static final List<Square> RUN = List.of(CORNER, new Square(0, 1), new Square(0, 2));

    @Test
    void marksOnSeveralSquaresAreOneMove() {
        Game before = EMPTY.place(new Square(0, 1));
        Game crossed = before.mark(RUN, Mark.CROSS);
        assertThat(crossed.marks()).isEqualTo(new Marks(List.of(), RUN));
        assertThat(crossed.undo(1).marks()).isEqualTo(before.marks());
        assertThat(crossed.mark(RUN, Mark.CROSS)).isEqualTo(crossed);
    }

    @Test
    void redoBringsBackWhatWasUndoneUntilSomethingElseChanges() {
        Game two = EMPTY.mark(List.of(CORNER), Mark.CROSS).place(new Square(1, 1));
        assertThat(two.undo(2).redo().redo().redo()).isEqualTo(two);
        assertThat(two.undo(1)
                        .mark(List.of(new Square(3, 3)), Mark.CROSS)
                        .redo()
                        .pieces())
                .isEmpty();
    }

    @Test
    void aNoteOutlastsAnUndoEvenUnderAPiece() {
        Game game = EMPTY.withNote(CORNER).place(CORNER).withNote(CORNER).withNote(new Square(3, 3));
        assertThat(game.history()).hasSize(1);
        assertThat(game.undo(1).marks().crosses()).containsExactly(CORNER, new Square(3, 3));
        assertThat(game.undo(1).withNote(CORNER).marks().crosses()).containsExactly(new Square(3, 3));
    }

    @Test
    void onlyTheLatestThousandMovesCanBeUndone() {
        Game game = EMPTY;
        for (int move = 0; move < 1001; move++) {
            game = game.mark(List.of(CORNER), move % 2 == 0 ? Mark.CROSS : Mark.EMPTY);
        }
        assertThat(game.canUndo(1001)).isFalse();
        assertThat(game.canUndo(0)).isFalse();
        assertThat(game.undo(1000).marks().crosses()).containsExactly(CORNER);
    }

    @ParameterizedTest
    @CsvSource({"0,2, 0,0, ROW", "0,2, 3,2, COLUMN", "0,2, 1,1, TOUCHING", "0,2, 2,3, REGION", "0,2, 1,3, TOUCHING"})
    void aClashNamesTheRuleThatIsBroken(int row, int col, int otherRow, int otherCol, Clash.Cause cause) {
        Game game = EMPTY.place(new Square(row, col)).place(new Square(otherRow, otherCol));
        assertThat(game.clashes()).extracting(Clash::cause).containsExactly(cause);
        assertThat(game.isStopped()).isTrue();
        assertThat(game.isDeadEnd()).isFalse();
        assertThatThrownBy(() -> game.place(new Square(3, 0))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aLongDiagonalMattersOnlyToChessQueens() {
        List<Square> diagonal = List.of(CORNER, new Square(2, 2));
        assertThat(EMPTY.mark(diagonal, Mark.PIECE).clashes()).isEmpty();
        assertThat(Game.start(QueensProblem.empty(4)).mark(diagonal, Mark.PIECE).clashes())
                .extracting(Clash::cause)
                .containsExactly(Clash.Cause.FALLING_DIAGONAL);
    }

    @Test
    void givenAndBlockedSquaresTakeNoMark() {
        QueensProblem board = new QueensProblem(4, List.of(new Square(0, 1)), List.of(CORNER));
        Game game = Game.start(board);
        assertThat(game.mark(RUN.subList(0, 2), Mark.CROSS)).isEqualTo(game);
        assertThatThrownBy(() -> Game.resume(board, new Marks(List.of(CORNER), List.of()), List.of(), List.of()))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aSavedGameIsTakenUpOnlyIfItsMovesFitItsMarks() {
        Game game = EMPTY.place(CORNER).mark(RUN, Mark.CROSS).undo(1);
        assertThat(Game.resume(game.board(), game.marks(), game.history(), game.undone()))
                .isEqualTo(game);
        assertThatThrownBy(() -> Game.resume(game.board(), Marks.NONE, game.history(), List.of()))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Game.resume(game.board(), Marks.NONE, List.of(), game.undone()))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Game.resume(game.board(), new Marks(RUN, RUN), List.of(), List.of()))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theScoreHasNoFloor() {
        assertThat(new Score(2, 0, 0).points()).isEqualTo(40);
        assertThat(new Score(0, 3, 1).points()).isEqualTo(20 - 45 - 5);
        assertThat(new Score(5, 2, 1).withoutPenalties().points()).isEqualTo(70);
    }

    @Test
    void asManyMovesCanBeUndoneAsWereMade() {
        Game game = EMPTY.place(CORNER);
        assertThat(game.canUndo(1)).isTrue();
        assertThat(game.canUndo(2)).isFalse();
    }

    @Test
    void changesFromElsewhereLeaveTheOtherSquaresAsTheyAre() {
        Square kept = new Square(3, 3);
        Game ours = EMPTY.mark(List.of(CORNER), Mark.CROSS).place(kept);
        Marks from = new Marks(List.of(), List.of(CORNER, kept));
        Marks to = new Marks(List.of(new Square(1, 1)), List.of(kept));
        assertThat(ours.withChanges(from, to).marks()).isEqualTo(new Marks(List.of(kept, new Square(1, 1)), List.of()));
    }

    @Test
    void aSavedMoveOffTheBoardIsRefused() {
        List<Move> undone = List.of(new Move(List.of(new Move.Change(new Square(4, 0), Mark.EMPTY, Mark.CROSS))));
        assertThatThrownBy(() -> Game.resume(EMPTY.board(), Marks.NONE, List.of(), undone))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
