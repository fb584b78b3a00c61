package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.GameBoard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Defines how given queens, blocked squares, attacks and the knight's path look, so that all screens' boards agree. */
public final class CommonCells {
    public static final Cell GIVEN =
            Cell.QUEEN.withHighlight(StyleRole.GIVEN_SQUARE).withBrackets("()");
    public static final Cell BLOCKED = Cell.of(Glyph.BLOCKED).withHighlight(StyleRole.BLOCKED_SQUARE);
    public static final Cell ATTACKED = Cell.of(Glyph.ATTACKED).withHighlight(StyleRole.SHADED_LIGHT_SQUARE);
    public static final Cell KNIGHT = Cell.of(Glyph.KNIGHT).withHighlight(StyleRole.WARNING_SQUARE);

    private CommonCells() {}

    /** Returns cells for what a puzzle starts with: its given queens and its blocked squares. */
    public static Map<Square, Cell> clues(GameBoard board) {
        Map<Square, Cell> cells = new HashMap<>();
        board.blocked().forEach(square -> cells.put(square, BLOCKED));
        board.given().forEach(square -> cells.put(square, GIVEN));
        return cells;
    }

    /** Adds cells for the attacker, the line that it attacks along, and the attacked queen. */
    public static void attack(Map<Square, Cell> cells, Clash clash) {
        Glyph line = switch (clash.cause()) {
            case ROW -> Glyph.HORIZONTAL;
            case COLUMN -> Glyph.VERTICAL;
            case FALLING_DIAGONAL -> Glyph.FALLING;
            case RISING_DIAGONAL -> Glyph.RISING;
            case TOUCHING, REGION -> Glyph.ATTACKED;
        };
        clash.crossed().forEach(square -> cells.put(square, Cell.of(line).withHighlight(StyleRole.WARNING_SQUARE)));
        cells.put(clash.attacker(), Cell.QUEEN.withHighlight(StyleRole.WARNING_SQUARE));
        cells.put(clash.victim(), Cell.QUEEN.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!"));
    }

    /** Returns cells that number the steps of a path, with the knight on its last square. */
    public static Map<Square, Cell> path(List<Square> path) {
        Map<Square, Cell> cells = new HashMap<>();
        for (int step = 1; step <= path.size(); step++) {
            cells.put(path.get(step - 1), stepOf(path, step, path.size()));
        }
        return cells;
    }

    /** Returns the cell of one step of a path, when the knight has come as far as another. Both count from 1. */
    public static Cell stepOf(List<Square> path, int step, int knightsStep) {
        Cell cell = step == knightsStep ? KNIGHT : Cell.of(step).withHighlight(StyleRole.SHADED_LIGHT_SQUARE);
        return cell.reachedFrom(path.get(Math.max(0, step - 2)), (double) step / path.size());
    }
}
