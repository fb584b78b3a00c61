package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/** One step of a game, which an undo takes back as a whole. Most change one square, but a drag of the mouse changes several. */
public record Move(List<Change> changes) {
    public record Change(Square square, Mark from, Mark to) {}

    public Move {
        changes = List.copyOf(changes);
    }

    Move reversed() {
        return new Move(changes.stream()
                .map(change -> new Change(change.square(), change.to(), change.from()))
                .toList());
    }
}
