package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Writes the markup of one SVG picture, and draws what all boards share: squares, labels and blocked squares. A square
 * is {@link #SQUARE_SIZE} units wide, so that all coordinates are whole numbers.
 */
final class Svg {
    static final int SQUARE_SIZE = 100;
    static final int MARGIN = 60;
    static final String FONTS = "Helvetica, Arial, sans-serif";
    static final String FOREGROUND = "#26221f";

    private static final int PIXELS_PER_SQUARE = 56;
    private static final int MAX_PIXELS = 1600;
    /** A board with a longer side gets no labels, because its squares are too small to tell apart by them. */
    private static final int MAX_LABELLED_SIDE = 52;

    private final Output out;

    Svg(Output out, String title, long width, long height) {
        this(out, title, width, height, /* mayBeTall= */ false);
    }

    /** A picture that {@code mayBeTall} is not shrunk for its height, because it is read by scrolling. */
    Svg(Output out, String title, long width, long height, boolean mayBeTall) {
        this.out = out;
        double scale = Math.min(
                (double) PIXELS_PER_SQUARE / SQUARE_SIZE,
                (double) MAX_PIXELS / (mayBeTall ? width : Math.max(width, height)));
        put(
                "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='%d' height='%d' viewBox='0 0 %d %d'"
                        + " font-family='" + FONTS + "' text-anchor='middle'>",
                Math.max(1, Math.round(width * scale)),
                Math.max(1, Math.round(height * scale)),
                width,
                height);
        put("<title>%s</title>", escape(title));
        put("<rect width='%d' height='%d' fill='#fff'/>", width, height);
    }

    /** Writes a line of markup. Single quotes in the format become double quotes, which saves escaping them in Java. */
    void put(String format, Object... values) {
        out.utf8(String.format(Locale.ROOT, format.replace('\'', '"'), values)).newline();
    }

    /** Draws text centred on a point. Not every renderer can centre text vertically, so that is done here. */
    void text(long x, long y, int size, String text) {
        put("<text x='%d' y='%d' font-size='%d'>%s</text>", x, y + size * 35L / 100, size, escape(text));
    }

    /** Draws text that begins or ends at a point, as {@code anchor} says with "start" or "end". */
    void label(long x, long y, int size, String anchor, String text) {
        put(
                "<text x='%d' y='%d' font-size='%d' text-anchor='%s'>%s</text>",
                x, y + size * 35L / 100, size, anchor, escape(text));
    }

    /** Draws a board's squares at the origin, with {@code a1} dark. A board too large for them to show is plain. */
    void squares(Dimensions board, String light, String dark) {
        long width = (long) board.cols() * SQUARE_SIZE;
        long height = (long) board.rows() * SQUARE_SIZE;
        put("<rect width='%d' height='%d' fill='%s'/>", width, height, light);
        // Each row is a dashed line one square thick. Dashes, unlike an SVG pattern, stay sharp in every renderer.
        for (int row = 0; row < board.rows() && board.longSide() <= 4 * MAX_LABELLED_SIDE; row++) {
            put(
                    "<path d='M%d %dH%d' stroke='%s' stroke-width='100' stroke-dasharray='100'/>",
                    (board.rows() - 1 - row) % 2 * SQUARE_SIZE, centre(row), width, dark);
        }
        put("<rect width='%d' height='%d' fill='none' stroke='#5b5148' stroke-width='4'/>", width, height);
    }

    void blocked(Collection<Square> squares, String colour) {
        squares.stream()
                .sorted(Comparator.comparingInt(Square::row).thenComparingInt(Square::col))
                .forEach(square -> put(
                        "<path d='M%d %dl44 44m0-44l-44 44' stroke='%s' stroke-width='11' stroke-linecap='round'/>",
                        centre(square.col()) - 22, centre(square.row()) - 22, colour));
    }

    /** Labels the rows on the left. Columns are labelled above the board, or below it for chess names. */
    void axes(SquareNotation notation) {
        Dimensions board = notation.dimensions();
        if (board.longSide() > MAX_LABELLED_SIDE) {
            return;
        }
        long y = notation.written() == Coords.CHESS ? (long) board.rows() * SQUARE_SIZE + MARGIN / 2 : -MARGIN / 2;
        put("<g fill='#6b625a'>");
        for (int col = 0; col < board.cols(); col++) {
            text(centre(col), y, 30, notation.columnLabel(col));
        }
        for (int row = 0; row < board.rows(); row++) {
            text(-MARGIN / 2, centre(row), 30, notation.rowLabel(row));
        }
        put("</g>");
    }

    /** About how wide the widest of the texts is. A Chinese character is as wide as it is high, and a Latin one little more than half of that. */
    static int widthOf(List<String> texts, int size) {
        return texts.stream()
                .mapToInt(text -> text.codePoints()
                                .map(point -> Character.isIdeographic(point) ? 100 : 56)
                                .sum()
                        * size
                        / 100)
                .max()
                .orElse(0);
    }

    /** The size, up to {@code largest}, at which none of the texts is wider than {@code width}. */
    static int sizeToFit(List<String> texts, int largest, int width) {
        return Math.min(largest, largest * width / Math.max(1, widthOf(texts, largest)));
    }

    static long centre(int rowOrColumn) {
        return (long) rowOrColumn * SQUARE_SIZE + SQUARE_SIZE / 2;
    }

    /** Opens a picture of one board, with the origin at the board's corner. */
    static Svg ofBoard(Output out, String title, Dimensions board) {
        Svg svg = new Svg(
                out,
                title,
                (long) board.cols() * SQUARE_SIZE + 2 * MARGIN,
                (long) board.rows() * SQUARE_SIZE + 2 * MARGIN);
        svg.put("<g transform='translate(%d %d)'>", MARGIN, MARGIN);
        return svg;
    }

    /** Closes the picture and the one group that holds its content. */
    void end() {
        put("</g></svg>");
    }

    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
