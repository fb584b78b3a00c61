package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the squares of a game show. */
final class GameCells {
    private GameCells() {}

    static Function<Square, Cell> of(Game game, boolean shading) {
        Map<Square, Cell> cells = game instanceof QueensGame queens ? queens(queens) : knight((KnightGame) game);
        if (!(game instanceof QueensGame) || !shading || game.isWon()) {
            return square -> cells.getOrDefault(square, Cell.EMPTY);
        }
        Set<Square> safe = Set.copyOf(game.goodMoves());
        return square -> cells.getOrDefault(square, safe.contains(square) ? Cell.EMPTY : CommonCells.ATTACKED);
    }

    private static Map<Square, Cell> queens(QueensGame game) {
        Map<Square, Cell> cells = new HashMap<>();
        Cell own = game.isWon() ? Cell.QUEEN.on(StyleRole.GOOD_SQUARE) : Cell.QUEEN;
        game.problem().blocked().forEach(square -> cells.put(square, CommonCells.BLOCKED));
        game.problem().given().forEach(square -> cells.put(square, CommonCells.GIVEN));
        game.moves().forEach(square -> cells.put(square, own));
        game.conflicts().forEach(conflict -> CommonCells.attack(cells, conflict));
        return cells;
    }

    private static Map<Square, Cell> knight(KnightGame game) {
        Map<Square, Cell> cells = CommonCells.path(game.path());
        game.goodMoves()
                .forEach(square -> cells.put(square, Cell.of(Glyph.TARGET).on(StyleRole.GOOD_SQUARE)));
        if (game.isWon()) {
            cells.replaceAll((square, cell) ->
                    cell.on(square.equals(game.knight()) ? StyleRole.GOOD_SQUARE : StyleRole.LIGHT_SQUARE));
        } else if (game.isStopped()) {
            cells.put(game.knight(), CommonCells.KNIGHT.on(StyleRole.BAD_SQUARE).between("!!"));
        }
        return cells;
    }
}
