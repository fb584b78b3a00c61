package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TerminalPosition;
import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Draws a board with row and column labels, as large as fits. It scrolls a board that is too large, and
 * remembers where it drew, so that a mouse click can be turned into a square.
 */
public final class BoardWidget {
    private static final int MAX_CAPTION_WIDTH = 24;
    private static final int GAP = 2;

    private SquareNotation notation;
    private final BoardSurface surface;
    private boolean showsChessNames = true;
    private Square topLeft = new Square(0, 0);
    private Optional<Square> toReveal = Optional.empty();
    private Function<TerminalPosition, Optional<Square>> hitTest = position -> Optional.empty();

    /** Makes a board whose squares have room for {@code textWidth} characters and the cursor's brackets. */
    public BoardWidget(SquareNotation notation, int textWidth) {
        this(notation, new ChequeredSurface(notation.dimensions(), textWidth, /* hasPath= */ false));
    }

    private BoardWidget(SquareNotation notation, BoardSurface surface) {
        this.notation = notation;
        this.surface = surface;
    }

    /** Returns the board of a puzzle, which shows its regions if it has any. */
    public static BoardWidget forPuzzle(SquareNotation notation, PuzzleBoard board) {
        BoardWidget widget = board.regions().isEmpty()
                ? new BoardWidget(notation, 1)
                : new BoardWidget(notation, new RegionSurface(() -> board, new RegionColours(board)));
        // Hints name rows by number, and the ranks of chess count the other way.
        widget.showsChessNames = false;
        return widget;
    }

    /** Returns a board whose regions change. Each letter keeps its colour meanwhile. */
    public static BoardWidget forDraft(SquareNotation notation, Supplier<PuzzleBoard> draft) {
        BoardWidget widget = new BoardWidget(notation, new RegionSurface(draft, new RegionColours(draft.get())));
        widget.showsChessNames = false;
        return widget;
    }

    /** Returns a board that shows the knight's path, and whose squares have room for its step numbers. */
    public static BoardWidget forSteps(SquareNotation notation) {
        Dimensions board = notation.dimensions();
        return new BoardWidget(
                notation,
                new ChequeredSurface(board, Long.toString(board.area()).length(), /* hasPath= */ true));
    }

    public SquareNotation notation() {
        return notation;
    }

    /** Labels the board, and names its squares, in the way that the user has just typed one. */
    void answerAs(String typed) {
        notation = notation.asUsedIn(typed);
    }

    public boolean hasPath() {
        return surface.hasPath();
    }

    /** Returns the square that was last drawn at a position of the screen. */
    public Optional<Square> squareAt(TerminalPosition position) {
        return hitTest.apply(position);
    }

    /** Scrolls a board that does not fit. Drawing brings it back within bounds. */
    public void scroll(int rows, int cols) {
        topLeft = new Square(Math.max(0, topLeft.row() + rows), Math.max(0, topLeft.col() + cols));
    }

    /** Keeps a square in view when there is no cursor to follow. */
    public void reveal(Square square) {
        toReveal = Optional.of(square);
    }

    /** Draws the board with a panel of text beside it, the pair in the middle of the room, and returns the panel. */
    public Canvas drawBeside(Canvas room, Optional<Square> cursor, Function<Square, Cell> cells) {
        int minPanelWidth = Math.min(surface.narrowestPanel(), room.width() * 2 / 5);
        Canvas allowed = room.part(0, 0, room.width() - minPanelWidth - GAP, room.height());
        BoardLayout layout = surface.fit(
                allowed, /* axes= */ true, topLeft, cursor.or(() -> toReveal).orElse(topLeft));
        BoardAxes axes = new BoardAxes(notation, layout);
        int widthForRanks = axes.widthOfChessRanks();
        boolean hasRoomForChessNames = showsChessNames
                && widthForRanks > 0
                && layout.width() + widthForRanks <= allowed.width()
                && layout.height() < room.height();
        int gap = GAP + (hasRoomForChessNames ? widthForRanks : 0);
        int panelWidth = Math.min(room.width() - layout.width() - gap, 48);
        int x = (room.width() - layout.width() - gap - panelWidth) / 2;
        int y = (room.height() - layout.height()) / 2;
        Canvas place = room.part(x, y, layout.width() + gap, room.height());
        if (hasRoomForChessNames) {
            axes.drawChessNames(place, cursor);
        }
        axes.draw(place, cursor);
        draw(place, layout, cursor, cells);
        int panelTop = Math.max(0, Math.min(y + 1, room.height() - 20));
        return room.part(x + layout.width() + gap, panelTop, panelWidth, room.height());
    }

    /** Draws the board as tightly as it can, without labels, and returns the area for text under it. */
    public Canvas drawAbove(Canvas room, int textLines, Function<Square, Cell> cells) {
        BoardLayout layout = surface.fit(
                room.part(0, 0, room.width(), room.height() - textLines), false, topLeft, toReveal.orElse(topLeft));
        int textTop = Math.min(layout.height() + 1, room.height() - textLines);
        Canvas place = room.centred(layout.width(), textTop + textLines);
        draw(place, layout, Optional.empty(), cells);
        int left = Math.min(place.left() - room.left(), Math.max(0, room.width() - MAX_CAPTION_WIDTH));
        return room.part(left, place.top() - room.top() + textTop, room.width(), textLines);
    }

    private void draw(Canvas canvas, BoardLayout layout, Optional<Square> cursor, Function<Square, Cell> cells) {
        topLeft = layout.first();
        hitTest = position -> layout.squareAt(position.getColumn() - canvas.left(), position.getRow() - canvas.top());

        surface.paint(canvas, layout, cursor, cells);
    }
}
