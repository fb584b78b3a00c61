package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads an N-Queens board that is drawn with a row on each line, such as {@code . Q x .}. A {@code .} or
 * {@code _} is a free square, {@code Q} is a given queen, and {@code x}, {@code #} or {@code *} is a blocked square.
 */
final class GridBoardForm implements BoardForm {
    private static final String GIVEN = "q♛♕";
    private static final String BLOCKED = "x#*×";
    private static final String FREE = ".·_";
    private static final String SYMBOLS = GIVEN + BLOCKED + FREE;
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|\"']+");
    private static final Pattern BORDER = Pattern.compile("[-+=]*");
    private static final Pattern UNDERSCORES = Pattern.compile("_+");
    /** A spreadsheet saves an empty cell as nothing between two separators, or beside one at the line's end. */
    private static final Pattern EMPTY_CELL = Pattern.compile("^[,;]|[,;]$|[,;|][\\s\"]*+[,;|]");

    /** A line of underscores may be a rule under a title. It is the first row only if the next row is drawn like it. */
    @Override
    public boolean beginsAt(String line, BoardLines rest) {
        String cells = cells(line);
        if (!UNDERSCORES.matcher(cells).matches()) {
            return isRow(line);
        }
        String next = rest.peek();
        if (BORDER.matcher(cells(next)).matches()) {
            return next.isEmpty()
                    ? cells.length() == 1
                    : line.contains("|") || cells(next).isEmpty();
        }
        return isRow(next) && cells(next).length() == cells.length() && !isRuleBeside(next, line);
    }

    /** Whether a line of underscores is a rule, because the row has dots for free squares, or bars that the line lacks. */
    private static boolean isRuleBeside(String row, String line) {
        return UNDERSCORES.matcher(cells(line)).matches()
                && (hasDots(row) || (row.contains("|") && !line.contains("|")));
    }

    private static boolean hasDots(String row) {
        return row.contains(".") || row.contains("·");
    }

    /**
     * A line is a row if at least half of its symbols are squares. A damaged first row such as {@code .o..} is
     * then refused, and not skipped as a title.
     */
    private static boolean isRow(String line) {
        String cells = cells(line);
        return !cells.isEmpty()
                && 2
                                * cells.chars()
                                        .filter(symbol -> SYMBOLS.indexOf(symbol) >= 0)
                                        .count()
                        >= cells.length()
                && !isRemark(line);
    }

    /**
     * Whether the line is a title that is decorated with a board's symbols, such as {@code *** board ***} or
     * {@code # 8x8}. It is one if it has two letters or digits that are not squares, since a single one may be a slip
     * in a row. A line with {@code ..} in it is never a title.
     */
    private static boolean isRemark(String line) {
        return line.chars()
                                .filter(symbol -> Character.isLetterOrDigit(symbol) && SYMBOLS.indexOf(symbol) < 0)
                                .count()
                        > 1
                && !line.contains("..");
    }

    @Override
    public QueensProblem read(InputFile file, TextLines.Line first, BoardLines rest, Limit limit) {
        int size = limit.check(cells(first.text()).length());
        List<Square> given = new ArrayList<>();
        List<Square> blocked = new ArrayList<>();
        int row = 0;
        String modelRow = first.text();
        for (Optional<TextLines.Line> next = Optional.of(first); next.isPresent(); next = rest.next()) {
            TextLines.Line line = next.get();
            String cells = cells(line.text());
            // Borders such as "+-+-+" are skipped, and so is any text after the last row.
            if (BORDER.matcher(cells).matches()
                    || isRuleBeside(modelRow, line.text())
                    || (row == size && !isRow(line.text()))) {
                continue;
            }
            if (row == size) {
                throw file.refusal(line.number(), Message.of("board.extra-row", size));
            }
            for (int col = 0; col < cells.length(); col++) {
                char symbol = cells.charAt(col);
                if (SYMBOLS.indexOf(symbol) < 0) {
                    throw file.refusal(
                            line.number(),
                            Message.of("board.symbol", new Message.Quote(Character.toString(cells.codePointAt(col)))));
                }
                if (FREE.indexOf(symbol) < 0) {
                    (GIVEN.indexOf(symbol) >= 0 ? given : blocked).add(new Square(row, col));
                }
            }
            if (cells.length() != size) {
                throw file.refusal(line.number(), Message.of("board.row-length", cells.length(), size));
            }
            row++;
            modelRow = hasDots(modelRow) ? modelRow : line.text();
        }
        if (row < size) {
            throw file.refusal(first.number(), Message.of("board.not-square", row, size));
        }
        // If the free squares were left blank, the symbols that remain may form a smaller square by chance.
        if (given.size() + blocked.size() == (long) size * size
                && EMPTY_CELL.matcher(first.text()).find()) {
            throw file.refusal(first.number(), Message.of("board.symbol", new Message.Quote(" ")));
        }
        return new QueensProblem(size, given, blocked);
    }

    private static String cells(String line) {
        return SEPARATORS.matcher(line).replaceAll("");
    }
}
