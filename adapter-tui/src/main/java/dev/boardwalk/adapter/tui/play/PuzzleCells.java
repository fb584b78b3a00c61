package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Works out what each square of a puzzle shows: the player's marks, any clashes, and the page of a hint.
 *
 * <p>It serves the screen of a timed puzzle. A hint has several pages, each of which is one sentence with squares to
 * highlight.
 */
final class PuzzleCells {
    private static final Cell CROSS = Cell.of(Glyph.ATTACKED);

    private PuzzleCells() {}

    static Function<Square, Cell> of(Game game, boolean automaticCrosses) {
        Map<Square, Cell> cells = new HashMap<>();
        boolean isWon = game.isWon();
        if (automaticCrosses && !isWon) {
            Set<Square> safe = Set.copyOf(game.goodMoves());
            game.dimensions()
                    .squares()
                    .filter(square -> !safe.contains(square))
                    .forEach(square -> cells.put(square, CROSS));
        }
        if (!isWon) {
            game.marks().crosses().forEach(square -> cells.put(square, CROSS));
        }
        cells.putAll(CommonCells.clues(game.board()));
        Cell queen = isWon ? Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE) : Cell.QUEEN;
        game.marks().pieces().forEach(square -> cells.put(square, queen));
        for (Clash clash : game.clashes()) {
            Stream.of(clash.attacker(), clash.victim())
                    .forEach(square -> cells.put(
                            square,
                            Cell.QUEEN.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!")));
        }
        return square -> cells.getOrDefault(square, Cell.EMPTY);
    }

    /**
     * A hint counts attacked squares as out, so they are crossed while it shows. The squares of the units that it names are
     * in brackets, which are pointed if the square is still open.
     */
    static Function<Square, Cell> of(Game game, PuzzleBoard board, PuzzleHint.Page page) {
        Function<Square, Cell> marks = of(game, /* automaticCrosses= */ true);
        return square -> {
            Mark proposed = page.proposed().getOrDefault(square, Mark.EMPTY);
            Mark supposed = page.supposedEarlier().getOrDefault(square, Mark.EMPTY);
            if (proposed != Mark.EMPTY || supposed == Mark.PIECE) {
                // A supposed queen stays until the end, since she is the reason for all that follows.
                return (proposed == Mark.CROSS && supposed != Mark.PIECE ? CROSS : Cell.QUEEN)
                        .withHighlight(StyleRole.GIVEN_SQUARE)
                        .withBrackets("??");
            }
            Cell cell = supposed == Mark.CROSS ? CROSS : marks.apply(square);
            boolean isNamed = !Collections.disjoint(page.units(), board.unitsAt(square));
            if (cell.highlight().isPresent()) {
                return cell;
            }
            if ((isNamed || page.because().contains(square))
                    && !cell.shows(Glyph.ATTACKED)
                    && (cell.glyph().isEmpty() || page.units().isEmpty())) {
                return cell.withHighlight(StyleRole.GOOD_SQUARE).withBrackets("<>");
            }
            return isNamed || page.because().contains(square)
                    ? cell.withBrackets("()")
                    : cell.withHighlight(StyleRole.SHADED_LIGHT_SQUARE);
        };
    }
}
