package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds boards that are printed on one line each, as N times N cells of two kinds, and breaks them into their rows. */
final class OneLineBoardRule implements LayoutRule {
    private static final int SMALLEST_SIZE = 4;

    /** One row of a 16x16 board has as many cells as a whole 4x4 board, but only one queen where that has four. */
    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        List<List<String>> lines = sample.stream()
                .map(OneLineBoardRule::cells)
                .filter(cells -> side(cells) >= SMALLEST_SIZE && new HashSet<>(cells).size() == 2)
                .toList();
        List<List<String>> boards = lines.stream()
                .filter(cells -> {
                    int first = Collections.frequency(cells, cells.get(0));
                    return Math.abs(Math.min(first, cells.size() - first) - side(cells)) <= 1;
                })
                .toList();
        if (2 * boards.size() <= lines.size()) {
            return Optional.empty();
        }
        Set<String> symbols = Set.copyOf(boards.get(0));
        int side = side(boards.get(0));
        return Optional.of(line -> {
            List<String> cells = cells(line);
            if (cells.size() <= side * side / 2
                    || 4 * cells.stream().filter(symbols::contains).count() < 3L * cells.size()) {
                return List.of(line);
            }
            List<String> rows = IntStream.iterate(0, from -> from < cells.size(), from -> from + side)
                    .mapToObj(from -> String.join(" ", cells.subList(from, Math.min(cells.size(), from + side))))
                    .toList();
            return line.splitInto(Label.NONE, rows, true);
        });
    }

    /** The line may also have its rows as words, as in {@code .q.. ...q q... ..q.}. */
    private static List<String> cells(DataLine line) {
        String text = line.label().numbered() ? line.body() : line.text();
        if (text.length() < SMALLEST_SIZE * SMALLEST_SIZE) {
            return List.of();
        }
        List<String> cells = DrawnCells.of(text);
        return cells.stream().allMatch(word -> word.length() == cells.size())
                ? DrawnCells.symbols(String.join("", cells))
                : cells;
    }

    /** N, if there are N times N cells, and otherwise 0. */
    private static int side(List<String> cells) {
        int side = (int) Math.sqrt(cells.size());
        return side * side == cells.size() ? side : 0;
    }
}
