package dev.boardwalk.domain.regions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Finds the areas that borders enclose on a square board, by flood fill. A square is {@code row * N + col}. */
public final class Enclosures {
    private Enclosures() {}

    /**
     * Labels each square with the first square of its area.
     *
     * @param parted whether a border parts a square from the one to its right, or from the one below it
     */
    public static List<Integer> of(int size, BiPredicate<Integer, Integer> parted) {
        List<Integer> labels = new ArrayList<>(Collections.nCopies(size * size, -1));
        for (int first = 0; first < size * size; first++) {
            Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
            while (!waiting.isEmpty()) {
                int square = waiting.pop();
                if (labels.get(square) < 0) {
                    labels.set(square, first);
                    int col = square % size;
                    IntStream.of(
                                    square - size,
                                    square + size,
                                    col > 0 ? square - 1 : -1,
                                    col < size - 1 ? square + 1 : -1)
                            .filter(other -> other >= 0 && other < size * size)
                            .filter(other -> !parted.test(Math.min(square, other), Math.max(square, other)))
                            .forEach(waiting::push);
                }
            }
        }
        return labels;
    }
}
