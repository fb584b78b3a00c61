package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Clash;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out what each square of a puzzle shows: the player's marks, any clashes, and the page of a hint. */
final class PuzzleCells {
    private static final Cell CROSS = Cell.of(Glyph.ATTACKED);

    private PuzzleCells() {}

    static Function<Square, Cell> of(FreePlay play, boolean automaticCrosses) {
        Map<Square, Cell> cells = new HashMap<>();
        if (automaticCrosses && !play.isSolved()) {
            play.attacked().forEach(square -> cells.put(square, CROSS));
        }
        if (!play.isSolved()) {
            play.squaresWith(Mark.CROSS).forEach(square -> cells.put(square, CROSS));
        }
        play.board().blocked().forEach(square -> cells.put(square, CommonCells.BLOCKED));
        play.board().given().forEach(square -> cells.put(square, CommonCells.GIVEN));
        Cell queen = play.isSolved() ? Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE) : Cell.QUEEN;
        play.squaresWith(Mark.QUEEN).forEach(square -> cells.put(square, queen));
        for (Clash clash : play.clashes()) {
            Stream.of(clash.first(), clash.second())
                    .forEach(square -> cells.put(
                            square,
                            Cell.QUEEN.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!")));
        }
        return square -> cells.getOrDefault(square, Cell.EMPTY);
    }

    /** A hint counts attacked squares as out, so they are crossed while it shows. All that it is not about is dimmed. */
    static Function<Square, Cell> of(FreePlay play, PuzzleHint.Page page) {
        Function<Square, Cell> marks = of(play, /* automaticCrosses= */ true);
        return square -> {
            Mark proposed = page.proposed().getOrDefault(square, Mark.EMPTY);
            Mark supposed = page.supposedEarlier().getOrDefault(square, Mark.EMPTY);
            if (proposed != Mark.EMPTY || supposed == Mark.QUEEN) {
                return (proposed == Mark.CROSS ? CROSS : Cell.QUEEN)
                        .withHighlight(StyleRole.GIVEN_SQUARE)
                        .withBrackets("??");
            }
            Cell cell = supposed == Mark.CROSS ? CROSS : marks.apply(square);
            if (cell.highlight().isPresent()) {
                return cell;
            }
            if (page.because().contains(square)) {
                return cell.withHighlight(StyleRole.GOOD_SQUARE).withBrackets("<>");
            }
            return page.focus().contains(square) ? cell : cell.withHighlight(StyleRole.SHADED_LIGHT_SQUARE);
        };
    }
}
