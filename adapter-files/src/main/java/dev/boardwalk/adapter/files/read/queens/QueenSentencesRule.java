package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.layout.Sentences;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Finds a sentence for each queen, in any language, such as {@code 第1皇后在5列}, or a bare column on each line. Programs print
 * traces and statistics that way too. A template is taken for queens only if one of its numbers names each of N rows once, or if
 * it has one number and comes in blocks of N lines.
 */
record QueenSentencesRule(OptionalInt givenSize) implements LayoutRule {
    private static final int SMALLEST_SIZE = 4;

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        return Sentences.in(sample).stream()
                .flatMap(sentences -> ofSquares(sentences).or(() -> ofColumns(sentences)).stream())
                .findFirst();
    }

    private Optional<Rewriter> ofSquares(Sentences sentences) {
        List<Integer> columns = sentences.dataColumns(2);
        if (columns.size() != 2) {
            return Optional.empty();
        }
        List<Integer> firsts = sentences.column(columns.get(0));
        List<Integer> seconds = sentences.column(columns.get(1));
        if (!areQueens(firsts, seconds) && !areQueens(seconds, firsts)) {
            return Optional.empty();
        }
        return Optional.of(line -> List.of(sentences
                .numbersOf(line)
                .map(numbers -> line.rewritten(
                        Label.NONE, Sentences.square(numbers.get(columns.get(0)), numbers.get(columns.get(1)))))
                .orElse(line)));
    }

    /** Whether the first N lines name each row once, no line names another, and most of the other numbers fit the board. */
    private boolean areQueens(List<Integer> rows, List<Integer> others) {
        int size = (int) rows.stream().distinct().count();
        int first = Collections.min(rows);
        return size >= SMALLEST_SIZE
                && size == givenSize.orElse(size)
                && first <= 1
                && Collections.max(rows) == first + size - 1
                && rows.stream().limit(size).distinct().count() == size
                && mostlyFit(others, size);
    }

    private static boolean mostlyFit(List<Integer> values, int size) {
        return 4 * values.stream().filter(value -> value <= size).count() >= 3L * values.size();
    }

    private Optional<Rewriter> ofColumns(Sentences sentences) {
        List<Integer> varying = sentences.varyingColumns();
        if (varying.size() != 1 || sentences.isCounter(varying.get(0))) {
            return Optional.empty();
        }
        int block = Majority.commonest(blockLengths(sentences.lines()).stream());
        int size = givenSize.orElse(block);
        List<Integer> columns = sentences.column(varying.get(0));
        if (size < SMALLEST_SIZE || block % size != 0 || !mostlyFit(columns, size)) {
            return Optional.empty();
        }
        int firstRow = columns.contains(0) ? 0 : 1;
        return Optional.of(new Rewriter() {
            private int row;
            private int lastLine;

            @Override
            public List<DataLine> rewrite(DataLine line) {
                Optional<List<Integer>> numbers = sentences.numbersOf(line);
                row = line.lineNumber() == lastLine + 1 ? row % size : 0;
                // A bare number that could not begin an answer is a total, as the 92 below the last one is.
                if (numbers.isEmpty() || (row == 0 && numbers.get().get(varying.get(0)) > size)) {
                    return List.of(line);
                }
                lastLine = line.lineNumber();
                return List.of(line.rewritten(
                        Label.NONE,
                        Sentences.square(row++ + firstRow, numbers.get().get(varying.get(0)))));
            }
        });
    }

    /** How many lines stand directly below each other, block by block. */
    static List<Integer> blockLengths(List<DataLine> lines) {
        List<Integer> lengths = new ArrayList<>();
        int from = 0;
        for (int i = 1; i <= lines.size(); i++) {
            if (i == lines.size()
                    || lines.get(i).lineNumber() > lines.get(i - 1).lineNumber() + 1) {
                lengths.add(i - from);
                from = i;
            }
        }
        return lengths;
    }
}
