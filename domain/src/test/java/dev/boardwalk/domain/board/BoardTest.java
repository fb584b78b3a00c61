package dev.boardwalk.domain.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final Square CENTRE = new Square(1, 1);
    private final Board ring = Board.rectangle(Dimensions.square(3)).without(List.of(CENTRE));

    @Test
    void aHoleIsNoSquareOfTheBoard() {
        assertThat(ring.contains(CENTRE)).isFalse();
        assertThat(ring.contains(new Square(0, 2))).isTrue();
        assertThat(ring.contains(new Square(0, 3))).isFalse();
        assertThat(ring.holesByIndex()).containsExactly(false, false, false, false, true, false, false, false, false);
    }

    @Test
    void moreHolesKeepTheEarlierOnesAndCountOnce() {
        assertThat(ring.without(List.of(new Square(0, 0))).squareCount()).isEqualTo(7);
        assertThat(ring.without(List.of(CENTRE))).isEqualTo(ring);
    }

    @Test
    void aHoleOutsideTheRectangleIsRefused() {
        assertThatThrownBy(() -> ring.without(List.of(new Square(3, 0)))).isInstanceOf(IllegalArgumentException.class);
    }
}
