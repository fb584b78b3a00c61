package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Axis;
import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * Learns what a file's drawn boards are made of. The queen is the symbol that stands once in each row, whatever the symbols
 * are, and the other common ones are empty squares. A column at either side that counts, or never changes, is an axis or a frame.
 * Rows are rewritten with {@code q} and {@code .} alone.
 *
 * @param queenSymbol the symbol that the user named, if any
 */
record DrawingRule(InputFile file, Optional<String> queenSymbol) implements LayoutRule {
    private static final int SMALLEST_SIZE = 4;
    private static final int MOST_EDGE_COLUMNS = 2;

    /** A chequered board has two kinds of empty square, and some programs mark attacked squares with a third. */
    private static final int MOST_EMPTY_SYMBOLS = 3;

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        List<List<String>> candidates = sample.stream()
                .map(line -> DrawnCells.of(line.text()))
                .filter(DrawingRule::mayBeARow)
                .toList();
        if (candidates.size() < SMALLEST_SIZE) {
            return Optional.empty();
        }
        int length = Majority.commonest(candidates.stream().map(List::size));
        List<List<String>> drawn =
                candidates.stream().filter(row -> row.size() == length).toList();
        String background = Majority.commonest(drawn.stream().flatMap(List::stream));
        int left = edgeColumns(drawn, background, column -> column);
        int right = edgeColumns(drawn, background, column -> length - 1 - column);
        int width = length - left - right;
        if (drawn.size() < SMALLEST_SIZE || width < SMALLEST_SIZE || 2 * drawn.size() <= width) {
            return Optional.empty();
        }
        List<List<String>> rows =
                drawn.stream().map(row -> row.subList(left, length - right)).toList();
        return symbols(rows, background)
                .map(symbols -> new DrawingStyle(symbols.queens(), symbols.empty(), left, right, width))
                .filter(style -> !style.isPlain())
                .map(style -> style::rewrite);
    }

    /** A row repeats few symbols many times, where a list of columns or a sentence hardly repeats any. */
    private static boolean mayBeARow(List<String> cells) {
        int different = new HashSet<>(cells).size();
        return cells.size() >= SMALLEST_SIZE
                && different <= 1 + MOST_EMPTY_SYMBOLS + 2
                && different < cells.size() - (cells.size() > 6 ? 2 : 0);
    }

    /** How many columns from one side are no squares. {@code index} gives the position of the nth column from that side. */
    private static int edgeColumns(List<List<String>> rows, String background, IntUnaryOperator index) {
        int edge = 0;
        while (edge < MOST_EDGE_COLUMNS) {
            int at = index.applyAsInt(edge);
            List<String> column = rows.stream().map(row -> row.get(at)).toList();
            boolean frame = column.stream().distinct().count() == 1
                    && !column.get(0).equals(background)
                    && !GridRow.UNAMBIGUOUS_QUEENS.contains(column.get(0));
            if (!frame && !Axis.counts(column)) {
                break;
            }
            edge++;
        }
        return edge;
    }

    private record Symbols(Set<String> queens, Set<String> empty) {}

    private Optional<Symbols> symbols(List<List<String>> rows, String background) {
        Map<String, Long> totals = rows.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(cell -> cell, LinkedHashMap::new, Collectors.counting()));
        Set<String> others = new LinkedHashSet<>(totals.keySet());
        others.remove(background);
        Optional<String> queen = queenSymbol
                .map(UserInput::normalize)
                .filter(totals::containsKey)
                .or(() -> onceInEachRow(rows, others));
        if (queen.isEmpty()) {
            // Queens that show their own numbers are all different, and still make one in each row.
            boolean oneInEachRow = 4
                            * rows.stream()
                                    .filter(row -> Collections.frequency(row, background) == row.size() - 1)
                                    .count()
                    >= 3L * rows.size();
            boolean rare = others.size() == 1
                    && 3 * totals.getOrDefault(others.iterator().next(), 0L) < totals.getOrDefault(background, 0L);
            return (oneInEachRow && others.size() >= SMALLEST_SIZE - 1) || rare
                    ? Optional.of(new Symbols(others, Set.of(background)))
                    : Optional.empty();
        }
        // A symbol that is rarer than the queen is damage, and no kind of empty square.
        Set<String> empty = totals.keySet().stream()
                .filter(symbol -> !symbol.equals(queen.get()) && totals.getOrDefault(symbol, 0L) >= rows.size())
                .collect(Collectors.toSet());
        // Lists of columns repeat their numbers too when they are wrong, so digits may have only one kind of empty
        // square.
        boolean digits = totals.keySet().stream().allMatch(symbol -> NumberTokens.isDigit(symbol.charAt(0)));
        boolean plausible = !empty.isEmpty()
                && empty.size() <= (digits && queenSymbol.isEmpty() ? 1 : MOST_EMPTY_SYMBOLS)
                && 10
                                * (totals.getOrDefault(queen.get(), 0L)
                                        + empty.stream()
                                                .mapToLong(symbol -> totals.getOrDefault(symbol, 0L))
                                                .sum())
                        >= 9L * rows.size() * rows.get(0).size();
        return plausible ? Optional.of(new Symbols(Set.of(queen.get()), empty)) : Optional.empty();
    }

    /** The symbol that stands exactly once in most rows. If two do so in all of them, the user must choose. */
    private Optional<String> onceInEachRow(List<List<String>> rows, Set<String> symbols) {
        Map<String, Long> rowsWithOne = new LinkedHashMap<>();
        symbols.forEach(symbol -> rowsWithOne.put(
                symbol,
                rows.stream()
                        .filter(row -> Collections.frequency(row, symbol) == 1)
                        .count()));
        List<String> found = symbols.stream()
                .filter(symbol -> 4 * rowsWithOne.getOrDefault(symbol, 0L) >= 3L * rows.size())
                .toList();
        Optional<String> named =
                found.stream().filter(GridRow.UNAMBIGUOUS_QUEENS::contains).findFirst();
        if (found.size() < 2 || named.isPresent()) {
            return named.or(() -> found.stream().findFirst());
        }
        if (rows.size() % rows.get(0).size() == 0
                && symbols.stream().noneMatch(symbol -> NumberTokens.isDigit(symbol.charAt(0)))) {
            throw file.refusal(
                    Message.of("file.which-queen", new Message.Quote(found.get(0)), new Message.Quote(found.get(1))));
        }
        return Optional.empty();
    }
}
