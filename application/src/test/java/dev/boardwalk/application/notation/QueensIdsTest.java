package dev.boardwalk.application.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.puzzle.PuzzleMaker;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueensIdsTest {
    /** Users keep IDs, so these two must mean the same in every version. */
    @Test
    void anIdSpellsOutItsPuzzle() {
        assertThat(QueensIds.parse("8-ro-ckpmc"))
                .isEqualTo(new QueensProblem(
                        8,
                        List.of(new Square(2, 1), new Square(4, 0)),
                        List.of(
                                new Square(0, 2),
                                new Square(1, 5),
                                new Square(3, 5),
                                new Square(5, 2),
                                new Square(5, 5))));
        assertThat(QueensIds.parse(" 6-ZJ- ")).isEqualTo(new QueensProblem(6, List.of(new Square(5, 4)), List.of()));
    }

    @Test
    void everyPuzzleComesBackFromItsId() {
        RandomGenerator random = new SplittableRandom(1);
        for (int size = 4; size <= 26; size++) {
            QueensProblem puzzle = PuzzleMaker.make(size, Level.EASY, random).orElseThrow();
            assertThat(QueensIds.parse(QueensIds.of(puzzle))).isEqualTo(puzzle);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "8", "8-a", "3--", "27--", "4-q-", "4--zzz", "8-1-a"})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> QueensIds.parse(text)).isInstanceOf(BadInputException.class);
    }
}
