package dev.boardwalk.domain.knight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class StackSearchTest {
    private static final Dimensions CHESSBOARD = Dimensions.square(8);

    @Test
    void theStaticOrderTakesTheKnownPushesFromAll64Squares() {
        List<List<String>> expected = Reference.rows("knight-static-pushes.tsv");
        for (int index = 0; index < 64; index++) {
            Square start = CHESSBOARD.squareAt(index);
            StackSearch search = new StackSearch(CHESSBOARD, start, MoveOrder.STATIC);

            TourChecker.check(search.run(Budget.UNLIMITED).found().orElseThrow(), CHESSBOARD, start);
            assertThat(search.pushes())
                    .as("from %s", start)
                    .isEqualTo(Long.parseLong(expected.get(start.row()).get(start.col())));
        }
    }

    @Test
    void warnsdorffNeverBacktracksFromWhereStaticStruggles() {
        StackSearch search = new StackSearch(CHESSBOARD, new Square(1, 5), MoveOrder.WARNSDORFF);

        TourChecker.check(search.run(Budget.UNLIMITED).found().orElseThrow(), CHESSBOARD, new Square(1, 5));
        assertThat(search.pushes()).isEqualTo(64);
    }

    @Test
    void thePlainOrderRunsAwayUntilTheBudgetEndsIt() {
        StackSearch search = new StackSearch(CHESSBOARD, new Square(1, 5), MoveOrder.PLAIN);

        assertThat(search.run(() -> search.pushes() > 2_000_000)).isInstanceOf(Outcome.GaveUp.class);
    }

    @Test
    void aDeepStackNeedsNoRecursion() {
        Dimensions board = Dimensions.square(100);
        StackSearch search = new StackSearch(board, new Square(0, 0), MoveOrder.WARNSDORFF);

        TourChecker.check(search.run(() -> search.pushes() > 1_000_000).found().orElseThrow(), board, new Square(0, 0));
    }
}
