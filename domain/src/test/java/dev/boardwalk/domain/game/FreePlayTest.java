package dev.boardwalk.domain.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreePlayTest {
    private static final FreePlay EMPTY = FreePlay.start(RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD")));
    private static final Square CORNER = new Square(0, 0);

    @Test
    void aSquareCyclesThroughCrossQueenAndEmpty() {
        assertThat(Stream.iterate(EMPTY, play -> play.cycle(CORNER, false))
                        .limit(4)
                        .map(play -> play.markAt(CORNER)))
                .containsExactly(Mark.EMPTY, Mark.CROSS, Mark.QUEEN, Mark.EMPTY);
    }

    @Test
    void anAutomaticCrossCyclesStraightToAQueen() {
        FreePlay play = EMPTY.toggle(new Square(0, 3), Mark.QUEEN);

        assertThat(play.cycle(CORNER, true).markAt(CORNER)).isEqualTo(Mark.QUEEN);
        assertThat(play.cycle(CORNER, false).markAt(CORNER)).isEqualTo(Mark.CROSS);
    }

    @Test
    void aRunIsOneStepThatSparesQueensAndRubsOutIfItBeginsOnACross() {
        List<Square> run = List.of(CORNER, new Square(0, 1), new Square(0, 2));
        FreePlay before = EMPTY.toggle(new Square(0, 1), Mark.QUEEN);
        FreePlay crossed = before.crossRun(run);

        assertThat(crossed.squaresWith(Mark.CROSS)).containsExactly(CORNER, new Square(0, 2));
        assertThat(crossed.undo().marks()).isEqualTo(before.marks());
        assertThat(crossed.crossRun(run).marks()).isEqualTo(before.marks());
    }

    @Test
    void redoBringsBackWhatWasUndoneUntilSomethingElseChanges() {
        FreePlay two = EMPTY.toggle(CORNER, Mark.CROSS).toggle(new Square(1, 1), Mark.QUEEN);

        assertThat(two.undo().undo().undo().redo().redo().redo()).isEqualTo(two);
        assertThat(two.undo().toggle(new Square(3, 3), Mark.CROSS).redo().queens())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0,2, 0,0, SAME_ROW", "0,2, 3,2, SAME_COLUMN", "0,2, 1,1, TOUCHING", "0,2, 2,3, SAME_REGION"})
    void aClashNamesTheRuleThatIsBroken(int row, int col, int otherRow, int otherCol, Clash.Cause cause) {
        FreePlay play = EMPTY.mark(List.of(new Square(row, col), new Square(otherRow, otherCol)), Mark.QUEEN);

        assertThat(play.clashes()).extracting(Clash::cause).containsExactly(cause);
    }

    @Test
    void aLongDiagonalMattersOnlyWithoutRegions() {
        List<Square> diagonal = List.of(CORNER, new Square(2, 2));

        assertThat(EMPTY.mark(diagonal, Mark.QUEEN).clashes()).isEmpty();
        assertThat(FreePlay.start(QueensProblem.empty(4))
                        .mark(diagonal, Mark.QUEEN)
                        .clashes())
                .extracting(Clash::cause)
                .containsExactly(Clash.Cause.SAME_DIAGONAL);
    }

    @Test
    void givenAndBlockedSquaresTakeNoMark() {
        QueensProblem board = new QueensProblem(4, List.of(new Square(0, 1)), List.of(CORNER));
        FreePlay play = FreePlay.start(board);

        assertThat(play.cycle(CORNER, false).cycle(new Square(0, 1), false)).isEqualTo(play);
        assertThatThrownBy(() -> FreePlay.resume(board, List.of(CORNER), List.of()))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
