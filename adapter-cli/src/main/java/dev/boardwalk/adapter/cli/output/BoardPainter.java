package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Line;
import java.util.function.Function;

/** Draws a board of queens: chequered on a terminal that takes colour, and in plain letters elsewhere. */
public final class BoardPainter {
    private static final String RESET = "\033[0m";
    private static final int LIGHT = 187;
    private static final int DARK = 137;
    private static final int ALARM = 160;
    private static final int WARNING = 214;

    private final Output out;
    private final SquareNotation notation;
    private final boolean colour;
    private final boolean unicode;

    /** What stands on a square. */
    public enum Mark {
        EMPTY('.'),
        QUEEN('Q'),
        ATTACKER('A'),
        ATTACKED('X'),
        BLOCKED('#'),
        ALONG_ROW('-'),
        ALONG_COLUMN('|'),
        FALLING('\\'),
        RISING('/');

        private final char letter;

        Mark(char letter) {
            this.letter = letter;
        }

        /** An empty square that an attack crosses. */
        static Mark along(Line line) {
            return switch (line) {
                case ROW -> ALONG_ROW;
                case COLUMN -> ALONG_COLUMN;
                case FALLING_DIAGONAL -> FALLING;
                case RISING_DIAGONAL -> RISING;
            };
        }
    }

    public BoardPainter(Output out, SquareNotation notation, Streams streams) {
        this.out = out;
        this.notation = notation;
        colour = streams.takesColour();
        unicode = streams.charset().equals(UTF_8);
    }

    public void paintWithAxes(Function<Square, Mark> marks) {
        Dimensions board = notation.board();
        int margin = Output.digits(board.rows());
        int width = Math.max(3, notation.columnLabel(board.cols() - 1).length() + 1);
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
                if (colour) {
                    out.text("\033[38;5;16;48;5;" + background(mark, row + col) + "m")
                            .spaces(width - 2)
                            .text(piece(mark))
                            .ascii(' ');
                } else {
                    out.spaces(width - (col == 0 ? 2 : 1)).ascii(mark.letter);
                }
            }
            out.line(colour ? RESET : "");
        }
    }

    /** The squares alone, which programs can read back. */
    public void paintBare(Function<Square, Mark> marks) {
        Dimensions board = notation.board();
        for (int row = 0; row < board.rows(); row++) {
            for (int col = 0; col < board.cols(); col++) {
                out.ascii(marks.apply(new Square(row, col)).letter).ascii(col + 1 < board.cols() ? ' ' : '\n');
            }
        }
    }

    private String piece(Mark mark) {
        if (mark == Mark.EMPTY) {
            return " ";
        }
        return unicode && (mark == Mark.QUEEN || mark == Mark.ATTACKER) ? "♛" : String.valueOf(mark.letter);
    }

    private static int background(Mark mark, int rowPlusCol) {
        return switch (mark) {
            case ATTACKED -> ALARM;
            case ATTACKER -> WARNING;
            default -> rowPlusCol % 2 == 0 ? LIGHT : DARK;
        };
    }
}
