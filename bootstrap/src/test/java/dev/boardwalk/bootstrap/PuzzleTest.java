package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard"})
    void aPrintedPuzzleHasOneSolutionAndItsIdPlays(String level) {
        Run puzzle = Run.of("queens puzzle 9 --seed 5 --level " + level);
        assertThat(puzzle).isEqualTo(Run.of("queens puzzle 9 --seed 5 --level " + level));
        assertThat(Run.withInput(puzzle.out(), "queens count --board -").out()).isEqualTo("1\n");
        String[] columns = Run.withInput(puzzle.out(), "queens solve --board -")
                .out()
                .strip()
                .split(" ", -1);
        String moves = IntStream.range(0, 9)
                .mapToObj(row -> columns[row] + " " + (row + 1) + "\n")
                .collect(Collectors.joining());
        long givens = puzzle.out().chars().filter(symbol -> symbol == 'Q').count();
        assertThat(Run.withInput(moves, "queens play --puzzle " + puzzle.lines().get(0))
                        .lastLine())
                .isEqualTo("You won! Final score: " + (20 + 10 * (9 - givens)));
    }

    @Test
    void givensCannotBeUndoneAndBlockedSquaresNotTaken() {
        assertThat(Run.withInput("undo\nc8\nb6\nhint\n", "queens play --puzzle 8-ro-ckpmc --format json")
                        .out())
                .containsSubsequence("nothing-to-undo", "\"blocked\"", "\"taken\"", "\"score\":15", "only-in-");
    }

    @Test
    void severalAreAllDifferent() {
        assertThat(Run.of("queens puzzle 6 --count 20 --format json --seed 1").lines())
                .hasSize(20)
                .doesNotHaveDuplicates()
                .allMatch(line -> line.matches(
                        "\\{\"id\":\"6-[a-z-]+\",\"n\":6,\"level\":\"easy\",\"given\":\\[.*],\"blocked\":\\[.*]}"));
        assertThat(Run.of("queens puzzle 4 --count 500").err()).contains("Only");
        assertThat(Run.of("queens puzzle --count 6 --format svg").out())
                .contains(">Puzzle 6<")
                .doesNotContain(">Puzzle 7<", ">Answers<");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play --puzzle 8--",
                "play --puzzle 8-aa-",
                "play --puzzle x",
                "play 6 --puzzle 8-ro-ckpmc",
                "puzzle 3",
                "puzzle 4 --level hard"
            })
    void whatIsNoPuzzleIsRefused(String command) {
        assertThat(Run.of("queens " + command).exit()).isEqualTo(2);
    }
}
