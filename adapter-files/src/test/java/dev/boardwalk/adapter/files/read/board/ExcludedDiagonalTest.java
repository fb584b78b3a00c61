package dev.boardwalk.adapter.files.read.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.OrderedListing;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that the files of CSPLib's problem 079 block the squares that their format says. */
class ExcludedDiagonalTest {
    @Test
    void kindOneRisesAndKindZeroFalls() {
        assertThat(read(5, List.of(List.of(1, 1))).blocked()).containsExactly(new Square(0, 1), new Square(1, 0));
        assertThat(read(5, List.of(List.of(1, 0))).blocked()).containsExactly(new Square(0, 3), new Square(1, 4));
        assertThat(read(5, List.of(List.of(8, 0))).blocked()).containsExactly(new Square(4, 0));
    }

    @Test
    void theSolutionsAreThoseThatBruteForceFinds() {
        Random random = new Random(79);
        Set<Boolean> solvable = new HashSet<>();
        for (int trial = 0; trial < 200; trial++) {
            int size = 4 + random.nextInt(4);
            List<List<Integer>> diagonals = Stream.generate(
                            () -> List.of(random.nextInt(2 * size - 1), random.nextInt(2)))
                    .limit(random.nextInt(size))
                    .toList();
            List<String> listed = new ArrayList<>();
            OrderedListing.search(read(size, diagonals), () -> false, solution -> listed.add(solution.toString()));

            assertThat(listed)
                    .as("%d, %s", size, diagonals)
                    .isEqualTo(
                            bruteForce(size, List.of(), Set.copyOf(diagonals)).toList());
            solvable.add(!listed.isEmpty());
        }
        assertThat(solvable).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void diagonalsThatWouldFillTheMemoryAreRefused() {
        List<List<Integer>> diagonals = IntStream.range(50_000, 150_000)
                .mapToObj(number -> List.of(number, 1))
                .toList();
        assertThatThrownBy(() -> read(100_000, diagonals))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.explanation().toString()).contains("board.too-many-blocked"));
    }

    /** An excluded diagonal is like one that a queen has taken already. */
    private static Stream<String> bruteForce(int size, List<Integer> columns, Set<List<Integer>> taken) {
        int row = columns.size();
        if (row == size) {
            return Stream.of(columns.toString());
        }
        return IntStream.range(0, size).boxed().flatMap(col -> {
            Set<List<Integer>> more = new HashSet<>(taken);
            return !columns.contains(col)
                            && more.add(List.of(row + col, 1))
                            && more.add(List.of(row - col + size - 1, 0))
                    ? bruteForce(
                            size,
                            Stream.concat(columns.stream(), Stream.of(col)).toList(),
                            more)
                    : Stream.empty();
        });
    }

    private static QueensProblem read(int size, List<List<Integer>> diagonals) {
        String text = "n =  " + size + "\nnumdiags =  " + diagonals.size() + "\ndiags =  " + diagonals + "\n";
        return new BoardFileReader()
                .readQueens(
                        new UserFile.Piped("b.param", new ByteArrayInputStream(text.getBytes(UTF_8))),
                        Limit.CONSTRAINED_SOLVE);
    }
}
