package dev.boardwalk.domain.library;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.domain.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 28})
    void aCountOutsideTheLimitsNamesThem(int size) {
        assertThatThrownBy(() -> Queens.count(size))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("1 to 27");
    }

    @Test
    void aTourThatIsTooLargeNamesTheLimit() {
        assertThatThrownBy(() -> Knight.tour(10_001, 10_000, new Square(0, 0), false))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("at most 100000000 squares");
    }
}
