package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Infers how a file of N-Queens answers is written from what most of its lines do. One damaged answer then stands out
 * as a fault, and does not change how the others are read.
 */
final class Majority {
    private Majority() {}

    /** Returns the commonest value. Of equally common ones, the first wins. */
    static <T> T commonest(Stream<T> values) {
        Map<T, Long> counts =
                values.collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /**
     * Returns the label that the most lines have. Labels that differ only in their number, {@code No. 1} and
     * {@code No. 2}, are equal.
     */
    static Label usualLabel(List<DataLine> sample) {
        return sample.isEmpty() ? Label.NONE : commonest(sample.stream().map(DataLine::label));
    }

    /** Whether most lines have a blank line before them. Blank lines then do not separate answers. */
    static boolean doubleSpaced(List<DataLine> sample) {
        return 2 * sample.stream().filter(DataLine::afterGap).count() > sample.size() + 1;
    }

    /**
     * Returns 0 if the lists count from 0, and otherwise 1. A solution holds a 0 in the first case, as {@code 1 3 0 2}
     * does, and N in the second, as {@code 2 4 1 3} does. Each list has one vote.
     */
    static int base(Stream<IntStream> lists, int size) {
        int votesForZero = lists.mapToInt(list -> list.map(value -> value == 0 ? 1 : value == size ? -1 : 0)
                        .sum())
                .map(Integer::signum)
                .sum();
        return votesForZero > 0 ? 0 : 1;
    }
}
