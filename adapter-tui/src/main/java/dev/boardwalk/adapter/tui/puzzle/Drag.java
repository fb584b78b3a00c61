package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.FreePlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The squares that the mouse has passed since its button went down. The press has already changed one square, as a click
 * does. Once the mouse leaves that square, the run takes the place of that change.
 */
final class Drag {
    private final FreePlay beforePress;
    private final List<Square> run = new ArrayList<>();

    Drag(FreePlay beforePress, Square pressed) {
        this.beforePress = beforePress;
        run.add(pressed);
    }

    /** Extends the run, and returns the marks that it makes. It returns nothing if the mouse is on the same square. */
    Optional<FreePlay> moveTo(Square square) {
        Square from = run.get(run.size() - 1);
        int down = square.row() - from.row();
        int across = square.col() - from.col();
        int steps = Math.max(Math.abs(down), Math.abs(across));
        // A quick mouse is not reported on every square, so those in between are added.
        for (int step = 1; step <= steps; step++) {
            run.add(new Square(
                    from.row() + Math.round((float) down * step / steps),
                    from.col() + Math.round((float) across * step / steps)));
        }
        return steps == 0 ? Optional.empty() : Optional.of(beforePress.crossRun(run));
    }
}
