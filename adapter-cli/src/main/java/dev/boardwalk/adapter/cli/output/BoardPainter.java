package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.function.Function;

/** Draws a board as text: chequered on a terminal that takes colour, and in plain letters elsewhere. */
public final class BoardPainter {
    private static final String RESET = "\033[0m";
    /** This colour and the following ones are indexes into the terminal's palette of 256. */
    private static final int LIGHT_SQUARE = 187;

    private static final int DARK_SQUARE = 137;
    private static final int RED = 160;
    private static final int ORANGE = 214;
    private static final int GREEN = 114;

    private final Output out;
    private final SquareNotation notation;
    private final Streams streams;

    /** What a square shows, with the letter that stands for it in plain text. */
    public enum Mark {
        EMPTY("."),
        QUEEN("Q"),
        ATTACKER("A"),
        ATTACKED("X"),
        BLOCKED("#"),
        ALONG_ROW("-"),
        ALONG_COLUMN("|"),
        FALLING("\\"),
        RISING("/"),
        KNIGHT("N"),
        JUMP("*");

        private final String letter;

        Mark(String letter) {
            this.letter = letter;
        }

        /** Returns the mark for an empty square that lies between an attacker and its victim. */
        static Mark along(Clash.Cause line) {
            return switch (line) {
                case ROW -> ALONG_ROW;
                case COLUMN -> ALONG_COLUMN;
                case FALLING_DIAGONAL -> FALLING;
                case RISING_DIAGONAL -> RISING;
                case TOUCHING, REGION -> EMPTY;
            };
        }
    }

    public BoardPainter(Output out, SquareNotation notation, Streams streams) {
        this.out = out;
        this.notation = notation;
        this.streams = streams;
    }

    /** Draws the board. Only a terminal gets row and column labels, so that programs can read the squares back. */
    public void paint(Function<Square, Mark> marks) {
        if (streams.outKind() == Streams.Kind.TERMINAL) {
            paintWithAxes(marks);
            return;
        }
        Dimensions board = notation.dimensions();
        for (int row = 0; row < board.rows(); row++) {
            for (int col = 0; col < board.cols(); col++) {
                out.ascii(marks.apply(new Square(row, col)).letter.charAt(0))
                        .ascii(col + 1 < board.cols() ? ' ' : '\n');
            }
        }
    }

    public void paintWithAxes(Function<Square, Mark> marks) {
        paintWithAxes(marks, List.of());
    }

    /** Draws the board with labels. Each square of the path shows its step's number, unless it has a mark. */
    public void paintWithAxes(Function<Square, Mark> marks, List<Square> path) {
        Dimensions board = notation.dimensions();
        boolean colour = streams.takesColour();
        int margin = Output.digits(board.rows());
        int width = Math.max(
                path.isEmpty() ? 3 : Output.digits(board.area()) + 2,
                notation.columnLabel(board.cols() - 1).length() + 1);
        out.spaces(margin + 1);
        for (int col = 0; col < board.cols(); col++) {
            String label = notation.columnLabel(col);
            out.spaces(width - (col == 0 ? 1 : 0) - label.length()).text(label);
        }
        out.newline();
        for (int row = 0; row < board.rows(); row++) {
            String label = notation.rowLabel(row);
            out.spaces(margin - label.length()).text(label).ascii(' ');
            for (int col = 0; col < board.cols(); col++) {
                Mark mark = marks.apply(new Square(row, col));
                int step = mark == Mark.EMPTY ? path.indexOf(new Square(row, col)) : -1;
                String text = step >= 0 ? Integer.toString(step + 1) : colour ? piece(mark) : mark.letter;
                if (colour) {
                    out.text("\033[38;5;16;48;5;" + background(mark, (board.rows() - row + col) % 2 == 1) + "m")
                            .spaces(width - 1 - text.length())
                            .text(text)
                            .ascii(' ');
                } else {
                    out.spaces(width - (col == 0 ? 1 : 0) - text.length()).text(text);
                }
            }
            out.line(colour ? RESET : "");
        }
    }

    private String piece(Mark mark) {
        boolean unicode = streams.charset().equals(UTF_8);
        return switch (mark) {
            case EMPTY -> " ";
            case QUEEN, ATTACKER -> unicode ? "♛" : mark.letter;
            case KNIGHT -> unicode ? "♞" : mark.letter;
            default -> mark.letter;
        };
    }

    private static int background(Mark mark, boolean dark) {
        return switch (mark) {
            case ATTACKED -> RED;
            case ATTACKER, KNIGHT -> ORANGE;
            case JUMP -> GREEN;
            default -> dark ? DARK_SQUARE : LIGHT_SQUARE;
        };
    }
}
