package dev.boardwalk.domain.queens.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.RandomBoards;
import dev.boardwalk.domain.queens.solve.OrderedListing;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SkippingListingTest {
    private static final long TABLES = 64 << 20;

    /** Stops at the first solution after the offset. */
    private static final class AtOffset implements SkippingListing.Listener {
        private long leftToSkip;
        private long visited;
        private Optional<Placement> solution = Optional.empty();

        AtOffset(long offset) {
            leftToSkip = offset;
        }

        @Override
        public boolean found(Placement placement) {
            visited++;
            solution = Optional.of(placement).filter(any -> leftToSkip == 0);
            return leftToSkip-- > 0;
        }

        @Override
        public long leftToSkip() {
            return leftToSkip;
        }

        @Override
        public void skipped(long solutions) {
            leftToSkip -= solutions;
        }
    }

    static List<QueensProblem> boards() {
        return List.of(
                QueensProblem.empty(11),
                QueensProblem.empty(12),
                new QueensProblem(13, List.of(new Square(1, 7)), List.of()),
                RandomBoards.of(13, 0, 0.1, new SplittableRandom(2)));
    }

    @ParameterizedTest
    @MethodSource("boards")
    void skippingReachesTheSolutionThatListingDoes(QueensProblem board) {
        List<Placement> all = new ArrayList<>();
        OrderedListing.search(board, Budget.UNLIMITED, all::add);
        int secondBranch =
                (int) all.stream().filter(solution -> solution.column(0) < 6).count();
        IntStream edges = IntStream.of(0, Math.max(0, secondBranch - 1), secondBranch, all.size() - 1, all.size());
        for (int offset : IntStream.concat(edges, new SplittableRandom(1).ints(10, 0, all.size()))
                .toArray()) {
            AtOffset listener = new AtOffset(offset);
            boolean ranToItsEnd = new SkippingListing(Budget.UNLIMITED, listener, TABLES, 20).searchRow(board, 0);
            assertThat(listener.solution)
                    .as("offset %d", offset)
                    .isEqualTo(all.stream().skip(offset).findFirst());
            assertThat(ranToItsEnd).isEqualTo(offset == all.size());
        }
    }

    @Test
    void mostOfWhatIsSkippedIsNeverVisited() {
        AtOffset listener = new AtOffset(2_000_000);
        SkippingListing.search(QueensProblem.empty(15), Budget.UNLIMITED, listener, TABLES);
        assertThat(listener.solution).isPresent();
        assertThat(listener.visited).isLessThan(250_000);
    }

    @Test
    void aSpentBudgetEndsTheCounting() {
        AtOffset listener = new AtOffset(Long.MAX_VALUE);
        assertThat(SkippingListing.search(QueensProblem.empty(24), () -> true, listener, TABLES))
                .isFalse();
        assertThat(listener.solution).isEmpty();
    }
}
