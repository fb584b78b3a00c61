package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rows in which only the queen's distance from the left tells her column, as in {@code |   | Q |   |   |} or {@code ,Q,,}.
 *
 * @param left the distance of the first column
 * @param step the distance from one column to the next
 */
record SpacedRows(int size, String queen, int left, int step) implements DrawnRows {
    private static final int SMALLEST = 4;
    private static final int MOST_QUEENS = 3;
    private static final int LONGEST_ROW = 1000;

    /** A row may have its number or letter at either end. */
    private static final Pattern LABELS = Pattern.compile("(?:\\d{0,3}+[.)]?|\\p{L})\\d{0,3}+");

    static List<SpacedRows> propose(List<AnswerLine> lines, Optional<String> namedQueen) {
        List<AnswerLine> drawn = lines.stream()
                .filter(line -> line.text().length() <= LONGEST_ROW
                        && line.tokens().count()
                                <= 3
                                        + line.text()
                                                .chars()
                                                .filter(symbol -> symbol == '_')
                                                .count()
                        && !line.text().matches(".*\\p{L}{2}.*"))
                .toList();
        Frequencies<String> lone = Frequencies.of(drawn.stream()
                .flatMap(line -> line.text()
                        .codePoints()
                        .distinct()
                        .mapToObj(Character::toString)
                        .filter(symbol -> !symbol.isBlank()
                                && line.text().indexOf(symbol) == line.text().lastIndexOf(symbol)
                                && !Tokens.isSeparator(symbol.charAt(0)))));
        List<SpacedRows> proposed = new ArrayList<>();
        for (String queen : namedQueen.map(List::of).orElseGet(() -> lone.commonest(MOST_QUEENS))) {
            List<AnswerLine> rows = drawn.stream()
                    .filter(line -> line.text().contains(queen)
                            && line.text().indexOf(queen) == line.text().lastIndexOf(queen))
                    .toList();
            int[] offsets = rows.stream()
                    .mapToInt(line -> offsetOf(line, line.text().indexOf(queen)))
                    .distinct()
                    .sorted()
                    .toArray();
            int step = IntStream.of(offsets)
                    .map(offset -> offset - offsets[0])
                    .mapToObj(BigInteger::valueOf)
                    .reduce(BigInteger.ZERO, BigInteger::gcd)
                    .intValue();
            if (step > 0 && !Tokens.isDigit(queen.charAt(0))) {
                // A frame may go on past the outermost queens, so it tells of columns that have none.
                IntSummaryStatistics frame = rows.stream()
                        .flatMapToInt(line -> IntStream.range(0, line.text().length())
                                .filter(at -> line.text().charAt(at) > ' '
                                        && Tokens.isSeparator(line.text().charAt(at)))
                                .map(at -> offsetOf(line, at)))
                        .summaryStatistics();
                boolean isFramed = frame.getCount() >= (long) rows.size() * (SMALLEST - 1);
                int last = offsets[offsets.length - 1];
                int left = offsets[0] - (isFramed ? Math.max(0, offsets[0] - frame.getMin()) / step * step : 0);
                int size = (last - left + (isFramed ? Math.max(0, frame.getMax() - last) : 0)) / step + 1;
                if (size >= SMALLEST && rows.size() >= size) {
                    proposed.add(new SpacedRows(size, queen, left, step));
                }
            }
        }
        return proposed;
    }

    private static int offsetOf(AnswerLine line, int index) {
        return line.indent() + line.text().codePointCount(0, index);
    }

    @Override
    public List<Row> in(AnswerLine line) {
        String text = line.text();
        if (text.length() > LONGEST_ROW || !text.contains(queen)) {
            boolean isEmptyRow = text.chars().allMatch(symbol -> "|│,[] ".indexOf(symbol) >= 0)
                    && text.chars().filter(symbol -> symbol != ' ').count() >= size - 1;
            return isEmptyRow ? List.of(new Row(size, List.of(), Optional.empty())) : List.of();
        }
        String others = text.codePoints()
                .filter(symbol -> !Tokens.isSeparator((char) symbol) && symbol != '_' && symbol != queen.codePointAt(0))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        if (!LABELS.matcher(others).matches()) {
            return List.of();
        }
        List<Integer> queens = new ArrayList<>();
        for (int at = text.indexOf(queen); at >= 0; at = text.indexOf(queen, at + 1)) {
            int offset = offsetOf(line, at) - left;
            if (offset < 0 || offset % step != 0) {
                return List.of();
            }
            queens.add(offset / step);
        }
        return List.of(new Row(size, queens, Optional.empty()));
    }
}
