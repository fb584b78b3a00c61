package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a knight's board that is drawn with a row on each line. A {@code .} or {@code 0} is a square, {@code N} or
 * {@code 1} is the start, and {@code #}, {@code x} or a gap is a hole. Short rows end in holes.
 *
 * <p>Squares may stand side by side, evenly spaced, or in the cells of a table. So the reader notes how far from the left
 * each symbol stands, and takes the greatest common divisor of the distances as the width of a column.
 */
final class KnightBoardReader {
    private static final String SQUARES = ".·0";
    private static final String STARTS = "n1♞♘";
    private static final String HOLES = "#x×";
    private static final String SYMBOLS = SQUARES + STARTS + HOLES;
    private static final int TAB_WIDTH = 8;
    private static final Pattern SEPARATOR = Pattern.compile("[,;|]");
    private static final Pattern NOT_PART_OF_A_CELL = Pattern.compile("[\\s\"']|(?<=[01])\\.0+");
    private static final Pattern BORDER = Pattern.compile("[-+=|\\s]*|```\\w*");
    private static final Pattern EMPTY_TABLE_ROW = Pattern.compile("[,;\"\\s]*");
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[,;|\"\\s]+");

    private final InputFile file;
    private final List<Row> rows = new ArrayList<>();

    /** A row of the drawing, in which the index of a symbol is its distance from the left. */
    private record Row(int line, String text, boolean afterGap) {
        IntStream positions() {
            return IntStream.range(0, text.length()).filter(at -> text.charAt(at) != ' ');
        }
    }

    KnightBoardReader(InputFile file) {
        this.file = file;
    }

    TourProblem read() {
        readRows();
        if (rows.stream().flatMapToInt(Row::positions).findAny().isEmpty()) {
            throw file.refusal(Message.of("shape.none"));
        }
        // Blank lines between all the rows are only spacing. One between some of them could also be a row of holes.
        List<Row> afterGaps = rows.stream().skip(1).filter(Row::afterGap).toList();
        if (!afterGaps.isEmpty() && afterGaps.size() < rows.size() - 1) {
            throw file.refusal(afterGaps.get(0).line(), Message.of("shape.blank-line"));
        }
        IntSummaryStatistics used = rows.stream().flatMapToInt(Row::positions).summaryStatistics();
        int columnWidth = Math.max(
                1,
                rows.stream()
                        .flatMapToInt(Row::positions)
                        .map(at -> at - used.getMin())
                        .reduce(0, KnightBoardReader::gcd));
        Dimensions size = new Dimensions(rows.size(), (used.getMax() - used.getMin()) / columnWidth + 1);
        Limit.TOUR_SEARCH.checkInFile(file.name(), size.area());
        return toProblem(size, used.getMin(), columnWidth);
    }

    /** Titles before the board and remarks after it are skipped. */
    private void readRows() {
        Optional<TextLines.Line> remark = Optional.empty();
        long symbols = 0;
        boolean afterEmptyCells = false;
        try (TextLines lines = new TextLines(file)) {
            for (Optional<TextLines.Line> next = lines.next(); next.isPresent(); next = lines.next()) {
                TextLines.Line line = next.get();
                boolean afterGap = line.afterGap() || afterEmptyCells;
                afterEmptyCells = EMPTY_TABLE_ROW.matcher(line.text()).matches();
                if (afterEmptyCells || BORDER.matcher(line.text()).matches()) {
                    continue;
                }
                if (isRemark(line.text())) {
                    remark = rows.isEmpty() ? remark : remark.or(() -> Optional.of(line));
                    continue;
                }
                if (remark.isPresent()) {
                    throw file.refusal(line.number(), Message.of("board.second"));
                }
                Row row = new Row(
                        line.number(), SEPARATOR.matcher(line.text()).find() ? cells(line) : spaced(line), afterGap);
                symbols += Math.max(1, row.positions().count());
                Limit.TOUR_SEARCH.checkInFile(file.name(), symbols);
                rows.add(row);
            }
        }
    }

    /**
     * A damaged row must be refused, and not skipped. So a line is no remark if it has only one letter or digit that is
     * no symbol, or if most of its cells are symbols.
     */
    private static boolean isRemark(String line) {
        List<String> cells = BETWEEN_CELLS.splitAsStream(line).toList();
        long symbols = cells.stream()
                .filter(cell -> cell.length() == 1 && SYMBOLS.contains(cell))
                .count();
        return line.chars()
                                .filter(symbol -> Character.isLetterOrDigit(symbol) && SYMBOLS.indexOf(symbol) < 0)
                                .count()
                        > 1
                && !line.contains("..")
                && 2 * symbols <= cells.size();
    }

    private String cells(TextLines.Line line) {
        StringBuilder row = new StringBuilder();
        for (String written : SEPARATOR.split(line.text(), -1)) {
            String cell = NOT_PART_OF_A_CELL.matcher(written).replaceAll("");
            row.append(cell.isEmpty() ? " " : cell);
        }
        return row.toString();
    }

    private static String spaced(TextLines.Line line) {
        StringBuilder row = new StringBuilder(" ".repeat(line.indent()));
        for (char symbol : line.text().replace("\"", "").toCharArray()) {
            row.append(symbol == '\t' ? " ".repeat(TAB_WIDTH - row.length() % TAB_WIDTH) : symbol);
        }
        return row.toString();
    }

    private TourProblem toProblem(Dimensions size, int left, int columnWidth) {
        Set<Square> holes = new HashSet<>();
        Optional<Square> start = Optional.empty();
        for (int index = 0; index < size.area(); index++) {
            Square square = size.squareAt(index);
            Row row = rows.get(square.row());
            int at = left + square.col() * columnWidth;
            int symbol = at < row.text().length() ? row.text().codePointAt(at) : ' ';
            if (symbol == ' ' || HOLES.indexOf(symbol) >= 0) {
                holes.add(square);
            } else if (STARTS.indexOf(symbol) >= 0) {
                if (start.isPresent()) {
                    throw file.refusal(row.line(), Message.of("shape.second-start"));
                }
                start = Optional.of(square);
            } else if (SQUARES.indexOf(symbol) < 0) {
                throw file.refusal(
                        row.line(), Message.of("shape.symbol", new Message.Quote(Character.toString(symbol))));
            }
        }
        return new TourProblem(new Board(size, holes), start, Optional.empty(), false);
    }

    private static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }
}
