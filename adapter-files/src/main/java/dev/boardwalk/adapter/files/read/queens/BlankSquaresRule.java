package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.text.UserInput;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds boards whose empty squares are blank space, or half of them on a chequered board. Their cells cannot be counted, so a
 * queen's column comes from how far to the right she stands: the leftmost queens are in the first column, and the greatest common
 * divisor of the distances is a column's width.
 */
record BlankSquaresRule(OptionalInt givenSize, Optional<String> queenSymbol) implements LayoutRule {
    private static final int SMALLEST_SIZE = 4;

    /** A queen, a dark square, and the two sides of a frame. */
    private static final int MOST_SYMBOLS = 4;

    private static final int TAB_WIDTH = 8;

    /** A row's number or letter at the start of its line, or its number at the end. */
    private static final Pattern ROW_LABEL = Pattern.compile("^(?:\\d++|\\p{L}(?=[\\s|:].*\\S))|(?<=[\\s|])\\d++$");

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        List<DataLine> candidates = sample.stream()
                .filter(line -> !line.context().fromJson() && hasBlankSpace(line) && isDrawn(line))
                .toList();
        Set<String> symbols = new LinkedHashSet<>();
        candidates.forEach(line -> symbols.addAll(symbolsOf(line)));
        return symbols.stream()
                .filter(symbol ->
                        queenSymbol.map(UserInput::normalize).orElse(symbol).equals(symbol))
                .limit(2L * MOST_SYMBOLS)
                .flatMap(queen ->
                        learn(
                                queen,
                                candidates.stream()
                                        .filter(line ->
                                                positions(line, queen, false).size() == 1)
                                        .toList())
                                .stream())
                .findFirst();
    }

    private static boolean isDrawn(DataLine line) {
        Set<String> symbols = symbolsOf(line);
        return symbols.size() <= MOST_SYMBOLS
                && symbols.stream().noneMatch(symbol -> NumberTokens.isDigit(symbol.charAt(0)))
                && symbols.stream()
                                .filter(symbol -> Character.isLetter(symbol.charAt(0)))
                                .count()
                        <= 1;
    }

    private static boolean hasBlankSpace(DataLine line) {
        return line.text().contains("  ")
                || line.text().indexOf('\t') >= 0
                || line.text().length() <= 5;
    }

    private Optional<Rewriter> learn(String queen, List<DataLine> rows) {
        int block = QueenSentencesRule.blockLengths(rows).stream()
                .max(Comparator.naturalOrder())
                .orElse(0);
        // A console in China gives a symbol such as a star two columns. Rows with a frame are then all equally long.
        boolean wide = differentLengths(rows, true) < differentLengths(rows, false);
        int[] places = rows.stream()
                .mapToInt(line -> positions(line, queen, wide).get(0))
                .distinct()
                .sorted()
                .toArray();
        if (block < SMALLEST_SIZE || places.length < SMALLEST_SIZE / 2) {
            return Optional.empty();
        }
        int pitch = Arrays.stream(places)
                .map(place -> place - places[0])
                .reduce(
                        0,
                        (a, b) ->
                                BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue());
        int span = (places[places.length - 1] - places[0]) / pitch + 1;
        int size = givenSize.orElse(block % span == 0 && span >= SMALLEST_SIZE ? span : block);
        // Where nearly every square has a symbol, the cells can be counted, which also shows a row that is too short.
        int usualCells = Majority.commonest(rows.stream().map(line -> (int) visibleCells(line)));
        if (usualCells >= span
                || 4 * rows.stream().mapToLong(BlankSquaresRule::visibleCells).sum() >= 3L * size * rows.size()) {
            return Optional.empty();
        }
        Set<String> alphabet =
                rows.stream().flatMap(line -> symbolsOf(line).stream()).collect(Collectors.toSet());
        return Optional.of(line -> {
            List<Integer> queens = positions(line, queen, wide);
            if (queens.isEmpty() || !alphabet.containsAll(symbolsOf(line))) {
                return List.of(line);
            }
            StringBuilder row = new StringBuilder(".".repeat(size));
            for (int place : queens) {
                int col = (place - places[0]) / pitch;
                if (place >= places[0] && (place - places[0]) % pitch == 0 && col < size) {
                    row.setCharAt(col, 'q');
                } else {
                    row.append('q');
                }
            }
            return List.of(line.rewritten(Label.NONE, row.toString()));
        });
    }

    /** The line with spaces in place of its labels. */
    private static String unlabelled(DataLine line) {
        return ROW_LABEL
                .matcher(line.text())
                .replaceAll(label -> " ".repeat(label.group().length()));
    }

    private static Set<String> symbolsOf(DataLine line) {
        Set<String> symbols = new LinkedHashSet<>(DrawnCells.symbols(unlabelled(line)));
        symbols.removeIf(String::isBlank);
        return symbols;
    }

    /** How many squares the row shows. A symbol that is repeated without a space, as in {@code ###}, may fill one square. */
    private static long visibleCells(DataLine line) {
        String text = unlabelled(line).strip();
        boolean barred =
                text.chars().filter(symbol -> "|│┃║[".indexOf(symbol) >= 0).count() > 2;
        return barred || !text.contains("  ")
                ? DrawnCells.of(text).size()
                : DrawnCells.words(text).size();
    }

    private static long differentLengths(List<DataLine> rows, boolean wide) {
        return rows.stream()
                .mapToInt(line -> widthOf(line, line.text().length(), wide))
                .distinct()
                .count();
    }

    /** How far from the left edge each of the line's queens stands. */
    private static List<Integer> positions(DataLine line, String queen, boolean wide) {
        String text = unlabelled(line);
        List<Integer> positions = new ArrayList<>();
        for (int at = text.indexOf(queen); at >= 0; at = text.indexOf(queen, at + 1)) {
            positions.add(widthOf(line, at, wide));
        }
        return positions;
    }

    private static int widthOf(DataLine line, int characters, boolean wide) {
        int width = line.indent();
        for (int i = 0; i < characters; i++) {
            char symbol = line.text().charAt(i);
            width += symbol == '\t' ? TAB_WIDTH - width % TAB_WIDTH : wide && symbol > 0x7F ? 2 : 1;
        }
        return width;
    }
}
