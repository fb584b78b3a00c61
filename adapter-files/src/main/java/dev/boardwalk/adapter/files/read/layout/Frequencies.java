package dev.boardwalk.adapter.files.read.layout;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts how often each value occurs, in order to try the commonest first. */
public final class Frequencies<T> {
    private final Map<T, Integer> counts = new LinkedHashMap<>();

    public static <T> Frequencies<T> of(Stream<T> values) {
        Frequencies<T> frequencies = new Frequencies<>();
        values.forEach(frequencies::add);
        return frequencies;
    }

    public void add(T value) {
        add(value, 1);
    }

    public void add(T value, int times) {
        counts.merge(value, times, Integer::sum);
    }

    public int countOf(T value) {
        return counts.getOrDefault(value, 0);
    }

    public int distinct() {
        return counts.size();
    }

    /** The commonest values, and among equally common ones those that came first. */
    public List<T> commonest(int most) {
        return counts.keySet().stream()
                .sorted(Comparator.comparingInt(this::countOf).reversed())
                .limit(most)
                .toList();
    }
}
