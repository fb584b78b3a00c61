package dev.boardwalk.domain.knight.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TourForecastTest {
    /** Keeps layers in memory, and notes the size of the largest. */
    private static final class MeasuringStore implements LayerStore {
        private Map<Integer, long[]> whole = Map.of();
        private Map<Integer, long[]> next = new HashMap<>();
        private long largestBytes;

        @Override
        public Optional<Summary> saved() {
            return Optional.empty();
        }

        @Override
        public Optional<long[]> read(int page) {
            return Optional.ofNullable(whole.remove(page));
        }

        @Override
        public void write(int page, long[] words) {
            next.put(page, words);
        }

        @Override
        public void commit(Summary summary) {
            whole = next;
            next = new HashMap<>();
            long words = whole.values().stream().mapToLong(page -> page.length).sum();
            largestBytes = Math.max(largestBytes, Long.BYTES * words);
        }
    }

    /** The store gives out each page only once, so the count is right only if none is needed after its release. */
    @ParameterizedTest
    @CsvSource({"6, 7, false, 779938932", "6, 9, true, 3374967940", "7, 8, true, 34524432316"})
    void theLargestLayerIsWithinAFactorOfTwoOfTheForecast(int rows, int cols, boolean closed, String tours) {
        TourCount count = new TourCount(Board.rectangle(new Dimensions(rows, cols)), Optional.empty(), closed);
        MeasuringStore store = new MeasuringStore();

        assertThat(count.count(TourCountTest.IN_TURN, new TourCount.Storage(0, Optional.of(store), bytes -> true))
                        .orElseThrow())
                .hasToString(tours);
        assertThat(store.largestBytes / count.forecast().largestLayerBytes(0)).isBetween(0.5, 2.0);
    }

    @Test
    void aSmallLayerShrinksTheForecastAndALargeOneDoesNotRaiseIt() {
        TourForecast whole = new TourCount(Board.rectangle(new Dimensions(7, 8)), Optional.empty(), false).forecast();
        double largest = whole.largestLayerBytes(0);

        assertThat(whole.knowing(28, 2000).largestLayerBytes(0))
                .isLessThan(largest / 100)
                .isCloseTo(2 * whole.knowing(28, 1000).largestLayerBytes(0), withinPercentage(1));
        assertThat(whole.knowing(28, Long.MAX_VALUE).largestLayerBytes(0)).isEqualTo(largest);
    }
}
