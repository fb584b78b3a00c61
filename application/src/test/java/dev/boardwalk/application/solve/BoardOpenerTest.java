package dev.boardwalk.application.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardOpenerTest {
    private final BoardReader reader = mock(BoardReader.class);
    private final OpenBoards boards = new BoardOpener(reader, StandardGames.TYPES, new Deadlines(() -> 0));

    @Test
    void aFileIsReadWithinTheCallersLimit() {
        UserFile file = new UserFile.OnDisk("board.txt");
        when(reader.readQueens(file, Limit.QUEENS_LIST)).thenReturn(QueensProblem.empty(5));

        assertThat(boards.fromFile(file, Limit.QUEENS_LIST)).isEqualTo(QueensProblem.empty(5));
    }

    @Test
    void anIdOpensAsAGradedPuzzleUnderItsUsualSpelling() {
        QueensProblem problem = QueensProblem.empty(4).withGiven(List.of(new Square(0, 1)));

        assertThat(boards.puzzle(StandardGames.QUEENS, " 4-B- "))
                .isEqualTo(new Puzzle(StandardGames.QUEENS, problem, Level.EASY));
        assertThat(boards.puzzle(StandardGames.QUEENS, "6-zj-").level()).contains(Level.HARD);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource({"4--, two solutions", "4-a-, no solution", "4-bfaf-, solved already"})
    void aBoardWithoutExactlyOneSolutionLeftToFindIsRefused(String id, String what) {
        assertThatThrownBy(() -> boards.puzzle(StandardGames.QUEENS, id), what)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("puzzle.not-one-solution");
    }

    @Test
    void otherTextIsNoId() {
        assertThatThrownBy(() -> boards.puzzle(StandardGames.QUEENS, "queens"))
                .hasMessageContaining("puzzle.not-an-id");
    }
}
