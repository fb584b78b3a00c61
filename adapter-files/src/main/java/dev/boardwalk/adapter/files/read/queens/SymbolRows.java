package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rows that have a symbol for every square, as {@code . Q . .}, {@code 0100} and {@code [False, True, False, False]} do.
 *
 * @param isPacked whether each character is a square. Otherwise spaces or punctuation separate the squares
 * @param queen the queen's symbol. If it is empty, each queen shows her own number
 * @param margins how many symbols beside the row are its label or a border: none, one on the left, or one on each side
 */
record SymbolRows(int size, boolean isPacked, String queen, Set<String> empties, int margins, Optional<String> rival)
        implements DrawnRows {
    private static final int MOST_PAIRS = 5;
    private static final int LONGEST_LOOKED_AT = 4000;
    private static final int SMALLEST = 4;
    private static final String NO_SQUARES = "\"',[]";

    /** These save making a string for each square of a large file. */
    private static final String[] ONE_CHARACTER =
            IntStream.range(0, 128).mapToObj(Character::toString).toArray(String[]::new);

    private record Pair(String empty, String queen) {}

    /** In a drawing, one symbol fills most of each line, and the queen is a symbol that stands between two of those. */
    static List<SymbolRows> propose(List<AnswerLine> lines, Optional<String> namedQueen) {
        List<SymbolRows> proposed = new ArrayList<>();
        for (boolean isPacked : List.of(false, true)) {
            List<List<String>> rows = lines.stream()
                    .map(line -> cellsOf(
                            line.text().substring(0, Math.min(line.text().length(), LONGEST_LOOKED_AT)), isPacked))
                    .filter(cells -> cells.size() >= SMALLEST)
                    .toList();
            Frequencies<Pair> pairs = new Frequencies<>();
            rows.forEach(cells ->
                    pairsIn(cells).forEach(pair -> pairs.add(pair, Collections.frequency(cells, pair.empty()) - 1)));
            for (Pair pair : pairs.commonest(MOST_PAIRS)) {
                String queen = namedQueen.orElse(pair.queen());
                Set<String> empties = emptiesBeside(queen, pair.empty(), rows);
                Optional<String> other = secondPiece(queen, empties, rows);
                other.ifPresent(empties::add);
                // A Q is the queen, whatever stands beside her.
                Optional<String> rival = other.filter(any -> namedQueen.isEmpty() && !queen.equals("q"));
                if (rival.equals(Optional.of("q"))) {
                    continue;
                }
                // A first column that has only squares in it is no row of labels, although the rest may be a right
                // board.
                boolean hasLabels = rows.stream()
                        .anyMatch(cells -> cells.contains(pair.empty())
                                && cells.contains(pair.queen())
                                && cells.get(0).matches("\\w++")
                                && !cells.get(0).equals(queen)
                                && !empties.contains(cells.get(0))
                                && 2 * cells.stream().filter(empties::contains).count() >= cells.size());
                for (int margins = 0; margins <= 2 && !queen.equals(pair.empty()); margins += hasLabels ? 1 : 2) {
                    SymbolRows unsized = new SymbolRows(0, isPacked, queen, empties, margins, rival);
                    unsized.sizesIn(rows)
                            .forEach(size -> proposed.add(
                                    new SymbolRows(size, isPacked, queen, empties, unsized.margins, rival)));
                }
            }
        }
        return proposed;
    }

    private static Set<Pair> pairsIn(List<String> cells) {
        Frequencies<String> symbols = Frequencies.of(cells.stream().filter(cell -> !NO_SQUARES.contains(cell)));
        List<String> top = symbols.commonest(2);
        Set<Pair> pairs = new LinkedHashSet<>();
        if (top.isEmpty()
                || symbols.countOf(top.get(0)) < 2
                || 2L * top.stream().mapToInt(symbols::countOf).sum()
                        < cells.stream()
                                .filter(cell -> !NO_SQUARES.contains(cell))
                                .count()) {
            return pairs;
        }
        String empty = top.get(0);
        for (int index = 0; index < cells.size(); index++) {
            String cell = cells.get(index);
            boolean isBesideEmpty = (index > 0 && cells.get(index - 1).equals(empty))
                    || (index + 1 < cells.size() && cells.get(index + 1).equals(empty));
            if (isBesideEmpty && !cell.equals(empty) && !NO_SQUARES.contains(cell)) {
                pairs.add(new Pair(empty, cell));
                if (cell.matches("[2-9]|\\d\\d")) {
                    pairs.add(new Pair(empty, ""));
                }
            }
        }
        // A board without queens shows no symbol for them.
        if (symbols.distinct() == 1 && empty.matches("[0.]")) {
            pairs.add(new Pair(empty, empty.equals("0") ? "1" : "q"));
        }
        return pairs;
    }

    /** A chequered board has two symbols for an empty square, and a blocked square has a third. */
    private static Set<String> emptiesBeside(String queen, String empty, List<List<String>> rows) {
        List<List<String>> drawn = rows.stream()
                .filter(cells -> cells.contains(queen) && cells.contains(empty))
                .toList();
        Frequencies<String> repeated = Frequencies.of(drawn.stream()
                .flatMap(cells ->
                        cells.stream().distinct().filter(cell -> cells.indexOf(cell) != cells.lastIndexOf(cell))));
        Set<String> empties = new HashSet<>(empty.equals(".") ? List.of(empty, "#") : List.of(empty));
        repeated.commonest(4).stream()
                .filter(cell -> 4 * repeated.countOf(cell) > drawn.size() && !NO_SQUARES.contains(cell))
                .forEach(empties::add);
        empties.remove(queen);
        return empties;
    }

    /** A second symbol that is in nearly every row, and not always in the same place as a border is. */
    private static Optional<String> secondPiece(String queen, Set<String> empties, List<List<String>> rows) {
        List<List<String>> drawn = rows.stream()
                .filter(cells -> cells.contains(queen)
                        && 2 * cells.stream().filter(empties::contains).count() >= cells.size())
                .toList();
        Frequencies<String> others = Frequencies.of(drawn.stream()
                .flatMap(cells -> cells.stream().distinct())
                .filter(cell -> !cell.equals(queen) && !empties.contains(cell) && !NO_SQUARES.contains(cell)));
        return others.commonest(1).stream()
                .filter(cell -> 4 * others.countOf(cell) > 3 * drawn.size()
                        && drawn.stream()
                                        .map(cells -> cells.indexOf(cell))
                                        .distinct()
                                        .count()
                                >= SMALLEST)
                .findFirst();
    }

    /** The commonest length of a row. A line that holds a whole board has N rows of N. */
    private List<Integer> sizesIn(List<List<String>> rows) {
        List<Row> runs = rows.stream()
                .flatMap(cells -> runsIn(cells).stream())
                .filter(run -> run.length() >= SMALLEST)
                .toList();
        List<Row> withQueens = runs.stream().filter(run -> !run.isUniform()).toList();
        Stream<Integer> sizes = (withQueens.isEmpty() ? runs : withQueens)
                .stream()
                        .map(run -> run.queens().size() >= SMALLEST
                                        && run.length() % run.queens().size() == 0
                                ? run.length() / run.queens().size()
                                : run.length());
        return Frequencies.of(sizes.filter(size -> size >= SMALLEST)).commonest(2);
    }

    private static List<String> cellsOf(String text, boolean isPacked) {
        List<String> cells = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            char symbol = text.charAt(at);
            int end = at + Character.charCount(text.codePointAt(at));
            boolean isGap = isPacked
                    ? symbol == ' ' || symbol == '\t' || symbol == '|' || symbol == '\uFE0F'
                    : isSeparator(symbol);
            while (!isGap && !isPacked && end < text.length() && !isSeparator(text.charAt(end))) {
                end++;
            }
            if (!isGap) {
                cells.add(
                        end == at + 1 && symbol < ONE_CHARACTER.length
                                ? ONE_CHARACTER[symbol]
                                : withoutDecimals(text.substring(at, end)));
            }
            at = end;
        }
        return cells;
    }

    /** A colon ends a label, whose number must not pass for a square. */
    private static boolean isSeparator(char symbol) {
        return symbol != ':' && symbol != '=' && Tokens.isSeparator(symbol);
    }

    private static String withoutDecimals(String cell) {
        return Tokens.isDigit(cell.charAt(0)) && cell.matches("\\d\\.0*+") ? cell.substring(0, 1) : cell;
    }

    private boolean isQueen(String cell) {
        return queen.isEmpty() ? cell.matches("\\d++") && !empties.contains(cell) : cell.equals(queen);
    }

    /** Each stretch of squares that no other symbol interrupts. */
    private List<Row> runsIn(List<String> cells) {
        List<Row> runs = new ArrayList<>();
        List<Integer> queens = new ArrayList<>();
        int length = 0;
        int end = cells.size() - margins / 2;
        for (int index = Math.min(1, margins); index <= end; index++) {
            if (index < end && isQueen(cells.get(index))) {
                queens.add(length++);
            } else if (index < end && empties.contains(cells.get(index))) {
                length++;
            } else if (length > 0) {
                runs.add(new Row(length, queens, Optional.empty()));
                queens = new ArrayList<>();
                length = 0;
            }
        }
        return runs;
    }

    @Override
    public List<Row> in(AnswerLine line) {
        List<String> cells = cellsOf(line.text(), isPacked);
        List<Row> runs = runsIn(cells);
        List<Row> rows = new ArrayList<>();
        for (Row run : runs) {
            if (run.length() == size) {
                rows.add(run);
            } else if (run.length() % size == 0 && !run.isUniform()) {
                Map<Integer, List<Integer>> byRow = run.queens().stream()
                        .collect(Collectors.groupingBy(
                                cell -> cell / size, Collectors.mapping(cell -> cell % size, Collectors.toList())));
                IntStream.range(0, run.length() / size)
                        .forEach(row -> rows.add(new Row(size, byRow.getOrDefault(row, List.of()), Optional.empty())));
            } else if (Math.abs(run.length() - size) == 1
                    && !run.isUniform()
                    && 2 * runs.stream().filter(other -> other.length() == size).count() >= size) {
                rows.add(run);
            }
        }
        return rows.isEmpty() ? damagedRow(cells, runs).stream().toList() : rows;
    }

    /** A line that consists of squares, or nearly so, but is no whole row. A long line of one symbol is a border. */
    private Optional<Row> damagedRow(List<String> cells, List<Row> runs) {
        int squares = runs.stream().mapToInt(Row::length).sum();
        List<String> others = cells.stream()
                .skip(Math.min(1, margins))
                .filter(cell -> !isQueen(cell) && !empties.contains(cell) && !NO_SQUARES.contains(cell))
                .toList();
        boolean hasQueen = runs.stream().anyMatch(run -> !run.queens().isEmpty());
        boolean isLoneQueen = hasQueen
                && others.isEmpty()
                && squares < size
                && !queen.matches("\\d*+")
                && runs.get(0).queens().size() == 1;
        if (!isLoneQueen
                && (2 * squares <= size
                        || others.size() > 1
                        || (runs.size() == 1 && runs.get(0).isUniform() && (hasQueen || squares > size + 1)))) {
            return Optional.empty();
        }
        return Optional.of(new Row(
                squares + others.size(),
                hasQueen ? List.of(0) : List.of(),
                others.stream().findFirst().filter(other -> squares < size)));
    }
}
