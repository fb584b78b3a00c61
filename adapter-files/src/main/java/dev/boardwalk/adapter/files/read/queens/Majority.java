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

/** Lets the majority of a file's answers decide, so that a damaged one stands out. */
final class Majority {
    private Majority() {}

    /** The commonest value. Of equally common ones, the first wins. */
    static <T> T commonest(Stream<T> values) {
        Map<T, Long> counts =
                values.collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    static Label usualLabel(List<DataLine> sample) {
        return sample.isEmpty() ? Label.NONE : commonest(sample.stream().map(DataLine::label));
    }

    /** Whether most lines have a blank one before them, so that blank lines separate nothing. */
    static boolean doubleSpaced(List<DataLine> sample) {
        return 2 * sample.stream().filter(DataLine::afterGap).count() > sample.size() + 1;
    }

    /** Whether lists count from 0 or from 1: a solution has a 0 in the one case, and N in the other. */
    static int base(Stream<IntStream> lists, int size) {
        int votesForZero = lists.mapToInt(list -> list.map(value -> value == 0 ? 1 : value == size ? -1 : 0)
                        .sum())
                .map(Integer::signum)
                .sum();
        return votesForZero > 0 ? 0 : 1;
    }
}
