package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.knight.KnightBoard;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Draws the home screen's pictures. Those of the games and puzzles show no whole answer, because a player could copy
 * it.
 *
 * <p>Each picture is a small board that stands beside the menu while its entry is selected. Many are written as text,
 * with a space between the rows: {@code "Q. .N"} is a 2x2 board with a queen and a knight.
 */
public final class Previews {
    private static final Map<Character, Cell> CELL_OF_SYMBOL = Map.of(
            'Q', Cell.QUEEN,
            'W', Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE),
            'N', Cell.of(Glyph.KNIGHT),
            'M', Cell.of(Glyph.KNIGHT).withHighlight(StyleRole.GOOD_SQUARE),
            '#', CommonCells.BLOCKED,
            'x', CommonCells.ATTACKED,
            'A', Cell.QUEEN.withHighlight(StyleRole.WARNING_SQUARE),
            '\\', Cell.of(Glyph.FALLING).withHighlight(StyleRole.WARNING_SQUARE),
            '!', Cell.QUEEN.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!"));

    private static final Dimensions TOUR_BOARD = Dimensions.square(6);
    private static final String TOUR =
            "a6 c5 e6 f4 e2 c3 a4 b2 d1 f2 e4 f6 d5 b6 c4 d6 f5 e3 f1 d2 b1 a3 b5 d4 f3 e5 c6"
                    + " a5 b3 a1 c2 e1 d3 c1 a2 b4";

    /** The numbers of solutions of N queens, from N = 1. */
    private static final List<Integer> SOLUTION_COUNTS = List.of(1, 0, 0, 2, 10, 4, 40, 92);

    private Previews() {}

    public static Preview queensGame() {
        return drawn("Q... ...Q .Q.. ....");
    }

    public static Preview of(PuzzleType.Example example) {
        PuzzleBoard board = example.board();
        Map<Square, Cell> cells = CommonCells.clues(board);
        example.queens().forEach(queen -> cells.put(queen, Cell.QUEEN));
        return new Preview(
                BoardWidget.forPuzzle(SquareNotation.forQueens(board.size(), Optional.empty()), board),
                square -> cells.getOrDefault(square, Cell.EMPTY));
    }

    public static Preview queensSearch() {
        return drawn("A... .\\.. ..!. ....");
    }

    public static Preview queensRace() {
        return drawn("xQxx xxxQ .xxx xx.x");
    }

    public static Preview solution() {
        return drawn("Q.... ..Q.. ....Q .Q... ...Q.");
    }

    public static Preview shapedBoard() {
        return drawn("##.## #...# ..N.. #...# ##.##");
    }

    public static Preview counts() {
        Dimensions board = Dimensions.square(3);
        return new Preview(
                new BoardWidget(SquareNotation.forKnight(board, Optional.empty()), 2),
                square -> board.indexOf(square) == 0
                        ? Cell.QUEEN
                        : Cell.of(SOLUTION_COUNTS.get(board.indexOf(square) - 1)));
    }

    public static Preview winners() {
        return drawn(".W M.");
    }

    public static Preview pieces() {
        return drawn("Q. .N");
    }

    public static Preview knightGame() {
        return tourAfter(5, Cell.of(Glyph.TARGET));
    }

    public static Preview knightSearch() {
        return tourAfter(14, Cell.of(Glyph.TARGET));
    }

    public static Preview knightRace() {
        return tourAfter(25, Cell.EMPTY);
    }

    public static Preview tour() {
        return tourAfter((int) TOUR_BOARD.area() - 1, Cell.EMPTY);
    }

    /** Returns the tour as far as that many jumps, with {@code nextJump} on each square that the knight could go to. */
    private static Preview tourAfter(int jumps, Cell nextJump) {
        SquareNotation notation = SquareNotation.forKnight(TOUR_BOARD, Optional.empty());
        List<Square> tour = Stream.of(TOUR.split(" ")).map(notation::parse).toList();
        List<Square> path = tour.subList(0, jumps + 1);
        Map<Square, Cell> cells = CommonCells.path(path);
        new KnightBoard(Board.rectangle(TOUR_BOARD), tour.get(0))
                .goodMoves(path)
                .forEach(square -> cells.put(square, nextJump.withHighlight(StyleRole.GOOD_SQUARE)));
        return new Preview(BoardWidget.forSteps(notation), square -> cells.getOrDefault(square, Cell.EMPTY));
    }

    /** Returns the square board of a drawing, in which a space separates the rows. */
    private static Preview drawn(String drawing) {
        List<String> rows = List.of(drawing.split(" "));
        return new Preview(
                new BoardWidget(SquareNotation.forQueens(rows.size(), Optional.empty()), 1),
                square -> CELL_OF_SYMBOL.getOrDefault(rows.get(square.row()).charAt(square.col()), Cell.EMPTY));
    }
}
