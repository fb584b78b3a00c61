package dev.boardwalk.adapter.tui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CelebrationTest {
    private final AtomicLong nanos = new AtomicLong();
    private final Celebration celebration = new Celebration(nanos::get);

    private List<Integer> goldenColumns() {
        Function<Square, Cell> cells = celebration.over(square -> Cell.EMPTY);
        return IntStream.range(0, 8)
                .filter(col -> cells.apply(new Square(0, col)).highlight().isPresent())
                .boxed()
                .toList();
    }

    @Test
    void theBandsMoveAndThenComeToRest() {
        nanos.set(Duration.ofMillis(130).toNanos());
        assertThat(celebration.tick()).isTrue();
        assertThat(goldenColumns()).containsExactly(1, 2);
        assertThat(celebration.tick()).isFalse();

        nanos.set(Duration.ofSeconds(3).toNanos());
        assertThat(celebration.tick()).isTrue();
        assertThat(goldenColumns()).isEmpty();
        nanos.set(Duration.ofSeconds(4).toNanos());
        assertThat(celebration.tick()).isFalse();
    }
}
