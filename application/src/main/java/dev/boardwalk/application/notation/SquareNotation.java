package dev.boardwalk.application.notation;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.SquareNames;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes the squares of one board in the notation that the user chose. A chess name is accepted as input in
 * every notation.
 *
 * <p>A puzzle's <em>classic</em> notation is the one that it has unless the user chooses another: column and row from 1
 * for queens, and row and column from 0 for the knight.
 *
 * @param written how squares are written
 * @param numbers how a pair of numbers is read. This is the same as {@code written}, unless that is chess names, in
 *     which case it is the puzzle's classic notation
 */
public record SquareNotation(Dimensions dimensions, Coords written, Coords numbers) implements SquareNames {
    private static final Pattern PAIR =
            Pattern.compile("[(\\[]?\\s*+([+-]?\\d++)(?:\\s*+[,;、]\\s*+|\\s++)([+-]?\\d++)\\s*+[)\\]]?");
    private static final Pattern CHESS_NAME = Pattern.compile("([a-z]{1,6})(\\d++)");
    private static final int LETTERS = 26;

    public static SquareNotation forQueens(int size, Optional<Coords> chosen) {
        return of(Dimensions.square(size), chosen, Coords.XY);
    }

    public static SquareNotation forKnight(Dimensions board, Optional<Coords> chosen) {
        return of(board, chosen, Coords.INDEX);
    }

    private static SquareNotation of(Dimensions board, Optional<Coords> chosen, Coords classic) {
        Coords written = chosen.orElse(classic);
        return new SquareNotation(board, written, written == Coords.CHESS ? classic : written);
    }

    /** The square that the text names, which may be off the board. */
    public Optional<Square> read(String text) {
        String normalized = UserInput.normalize(text);
        Matcher pair = PAIR.matcher(normalized);
        if (pair.matches()) {
            int first = coordinate(pair.group(1)) - base(numbers);
            int second = coordinate(pair.group(2)) - base(numbers);
            return Optional.of(numbers == Coords.XY ? new Square(second, first) : new Square(first, second));
        }
        Matcher name = CHESS_NAME.matcher(normalized);
        if (name.matches()) {
            int file = name.group(1).chars().reduce(0, (sum, letter) -> sum * LETTERS + letter - 'a' + 1);
            return Optional.of(new Square(dimensions.rows() - coordinate(name.group(2)), file - 1));
        }
        return Optional.empty();
    }

    /** Returns the square of this board that the text names, or else throws a {@link BadInputException}. */
    public Square parse(String text) {
        Optional<Square> square = read(text);
        if (square.isPresent() && dimensions.contains(square.get())) {
            return square.get();
        }
        throw new BadInputException("two-sentences", whyNotASquare(text).message(), rule());
    }

    /** What is wrong with text that names no square of this board. */
    public Reason whyNotASquare(String text) {
        Message.Quote quote = new Message.Quote(text.strip());
        return read(text).isPresent()
                ? Reason.of("off-board", "refused.off-board", quote, dimensions)
                : Reason.of("not-a-square", "refused.not-a-square", quote);
    }

    public boolean isNumeric(String text) {
        return PAIR.matcher(UserInput.normalize(text)).matches();
    }

    /** The notation in which the text names a square, or this one if it names none. */
    public SquareNotation asUsedIn(String text) {
        return read(text).filter(dimensions::contains).isEmpty()
                ? this
                : new SquareNotation(dimensions, isNumeric(text) ? numbers : Coords.CHESS, numbers);
    }

    /** Describes the notation in a few words, for a prompt. */
    public Message convention() {
        return Message.of("coords." + written.name().toLowerCase(Locale.ROOT));
    }

    /** A sentence on which squares are allowed and how to write them. */
    public Message rule() {
        SquareNotation numeric = new SquareNotation(dimensions, numbers, numbers);
        return Message.of(
                "coords.rule",
                numeric.convention(),
                numeric.name(new Square(0, 0)),
                numeric.name(new Square(dimensions.rows() - 1, dimensions.cols() - 1)),
                chessName(new Square(0, dimensions.cols() - 1)));
    }

    @Override
    public String name(Square square) {
        return switch (written) {
            case CHESS -> chessName(square);
            case XY -> "(" + columnLabel(square.col()) + "," + rowLabel(square.row()) + ")";
            case INDEX, RC -> "(" + rowLabel(square.row()) + "," + columnLabel(square.col()) + ")";
        };
    }

    public String chessName(Square square) {
        return letters(square.col()) + (dimensions.rows() - square.row());
    }

    @Override
    public String rowLabel(int row) {
        return Integer.toString(written == Coords.CHESS ? dimensions.rows() - row : row + base(written));
    }

    @Override
    public String columnLabel(int col) {
        return written == Coords.CHESS ? letters(col) : Integer.toString(col + base(written));
    }

    /** The number of the first column in a list of columns. */
    public int base() {
        return base(written);
    }

    private static int base(Coords coords) {
        return coords == Coords.INDEX ? 0 : 1;
    }

    /** Returns a column's letters. After z they go on with aa and ab, as a spreadsheet's columns do. */
    private static String letters(int col) {
        String last = String.valueOf((char) ('a' + col % LETTERS));
        return col < LETTERS ? last : letters(col / LETTERS - 1) + last;
    }

    /** Reads a number and clamps it, so that a huge one stays off the board instead of overflowing onto it. */
    private static int coordinate(String digits) {
        return (int) Math.max(
                -1, Math.min(Integer.MAX_VALUE, UserInput.wholeNumber(digits).orElseThrow()));
    }
}
