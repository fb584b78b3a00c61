package dev.boardwalk.domain.knight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TourExistenceTest {
    @Test
    void thePossibleStartsAgreeWithTheReferenceEitherWayRound() {
        List<List<String>> boards = Reference.rows("knight-starts.tsv");
        assertThat(boards).hasSize(75);
        for (List<String> row : boards) {
            Dimensions board = Reference.board(row);
            Dimensions turned = new Dimensions(board.cols(), board.rows());
            String map = row.get(2).replace("/", "");
            for (int index = 0; index < board.area(); index++) {
                Square start = board.squareAt(index);
                boolean possible = map.charAt(index) == 'Y';

                assertThat(TourExistence.obstacle(board, start).isEmpty())
                        .as("%s from %s", board, start)
                        .isEqualTo(possible);
                assertThat(TourExistence.obstacle(turned, new Square(start.col(), start.row()))
                                .isEmpty())
                        .isEqualTo(possible);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"3,3", "3,4", "3,5", "3,6", "3,7", "3,8", "4,4", "4,5", "2,6"})
    void anExhaustiveSearchConfirmsTheSmallBoards(int rows, int cols) {
        Dimensions board = new Dimensions(rows, cols);
        for (int index = 0; index < board.area(); index++) {
            Square start = board.squareAt(index);

            assertThat(
                            new StackSearch(board, start, MoveOrder.PLAIN).run(Budget.UNLIMITED)
                                    instanceof Outcome.Impossible)
                    .isEqualTo(TourExistence.obstacle(board, start).isPresent());
        }
    }
}
