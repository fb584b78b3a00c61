package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import java.util.ArrayList;
import java.util.List;

/**
 * One drag of the mouse across a timed puzzle, with which the player crosses out many squares as a single move. The
 * <em>run</em> is the squares that the mouse has passed since its button went down.
 *
 * <p>The press has already changed one square, as a click does. Once the mouse leaves that square, the run takes the
 * place of that change, so it is always applied to the match as it was before the press.
 */
final class Drag {
    private final Match beforePress;
    private final List<Square> run = new ArrayList<>();

    Drag(Match beforePress, Square pressed) {
        this.beforePress = beforePress;
        run.add(pressed);
    }

    /** Extends the run and crosses it out, or rubs out its crosses if it begins on one. Queens are left alone. */
    void moveTo(Square square, GameView view) {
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
        if (steps > 0) {
            Marks marks = beforePress.game().marks();
            view.picker().moveTo(square);
            view.act(
                    beforePress,
                    new PlayerAction.MarkAll(
                            run.stream()
                                    .filter(passed -> marks.at(passed) != Mark.PIECE)
                                    .toList(),
                            marks.at(run.get(0)) == Mark.CROSS ? Mark.EMPTY : Mark.CROSS));
        }
    }
}
