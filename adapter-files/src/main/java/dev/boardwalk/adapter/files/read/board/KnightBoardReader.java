package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.DrawnShape;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads a knight's board that is drawn with a row on each line. A {@code .} or {@code 0} is a square, {@code N} or
 * {@code 1} is the start, and {@code #}, {@code x} or a gap is a hole. Short rows end in holes.
 *
 * <p>Squares may stand side by side, evenly spaced, or in the cells of a table. So the reader notes how far from the
 * left each symbol stands, and takes the greatest common divisor of the distances as the width of a column.
 */
final class KnightBoardReader {
    private final InputFile file;
    private final ShapeLines lines;
    private final List<ShapeRow> rows;

    KnightBoardReader(InputFile file) {
        this.file = file;
        lines = new ShapeLines(file);
        rows = lines.rows();
    }

    DrawnShape read() {
        IntSummaryStatistics used =
                rows.stream().flatMapToInt(ShapeRow::positions).summaryStatistics();
        int columnWidth = Math.max(
                1,
                rows.stream()
                        .flatMapToInt(ShapeRow::positions)
                        .map(at -> at - used.getMin())
                        .reduce(0, KnightBoardReader::gcd));
        checkForShiftedRow();
        checkSpacing(columnWidth);
        Dimensions size = new Dimensions(rows.size(), (used.getMax() - used.getMin()) / columnWidth + 1);
        Limit.TOUR_SEARCH.checkInFile(file.name(), size.area());
        boolean hasUnwrittenHoles = used.getCount() < size.area();
        // Someone who writes both 0 and . may well mean one of them for a hole.
        boolean hasTwoKindsOfSquare = ShapeRow.SQUARES
                        .chars()
                        .filter(symbol ->
                                rows.stream().anyMatch(row -> row.text().indexOf(symbol) >= 0))
                        .count()
                > 1;
        return new DrawnShape(
                toProblem(size, used.getMin(), columnWidth),
                lines.neededAChoice() || hasUnwrittenHoles || hasTwoKindsOfSquare);
    }

    /**
     * One row that is just as wide as all the others together, but stands aside from them, probably has a stray space.
     */
    private void checkForShiftedRow() {
        List<ShapeRow> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
        ShapeRow leftmost = Collections.min(filled, Comparator.comparingInt(ShapeRow::start));
        ShapeRow rightmost = Collections.max(filled, Comparator.comparingInt(ShapeRow::end));
        for (ShapeRow row : List.of(rightmost, leftmost)) {
            IntSummaryStatistics others = filled.stream()
                    .filter(other -> other.line() != row.line())
                    .flatMapToInt(ShapeRow::positions)
                    .summaryStatistics();
            if (others.getCount() > 0
                    && row.start() != others.getMin()
                    && row.end() - row.start() == others.getMax() + 1 - others.getMin()) {
                throw file.refusal(row.line(), Message.of("shape.shifted"));
            }
        }
    }

    /** If no two symbols stand in neighbouring columns, the columns are too narrow, because some spaces are uneven. */
    private void checkSpacing(int columnWidth) {
        int closest = rows.stream()
                .map(row -> row.positions().toArray())
                .flatMapToInt(at -> IntStream.range(1, at.length).map(i -> at[i] - at[i - 1]))
                .min()
                .orElse(columnWidth);
        if (closest > columnWidth) {
            throw file.refusal(Message.of("shape.uneven"));
        }
    }

    private TourProblem toProblem(Dimensions size, int left, int columnWidth) {
        Set<Square> holes = new HashSet<>();
        Optional<Square> start = Optional.empty();
        for (int index = 0; index < size.area(); index++) {
            Square square = size.squareAt(index);
            ShapeRow row = rows.get(square.row());
            int at = left + square.col() * columnWidth;
            int symbol = at < row.text().length() ? row.text().codePointAt(at) : ' ';
            if (symbol == ' ' || ShapeRow.HOLES.indexOf(symbol) >= 0) {
                holes.add(square);
            } else if (ShapeRow.STARTS.indexOf(symbol) >= 0) {
                if (start.isPresent()) {
                    throw file.refusal(row.line(), Message.of("shape.second-start"));
                }
                start = Optional.of(square);
            } else if (ShapeRow.SQUARES.indexOf(symbol) < 0) {
                throw file.refusal(
                        row.line(), Message.of("shape.symbol", new Message.Quote(Character.toString(symbol))));
            }
        }
        return new TourProblem(new Board(size, holes), start, Optional.empty(), /* closed= */ false);
    }

    private static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }
}
