package dev.boardwalk.adapter.files.read.layout;

import java.util.List;
import java.util.stream.IntStream;

/** Recognises the labels along a side of a drawn board, which may be numbers or letters and may run either way. */
public final class Axis {
    private static final int FEWEST_LABELS = 3;

    private Axis() {}

    /** Whether most labels differ by one from the label before. They start again with each board of a file. */
    public static boolean counts(List<String> labels) {
        long steps = IntStream.range(1, labels.size())
                .filter(i -> isNext(labels.get(i - 1), labels.get(i)))
                .count();
        return labels.stream().distinct().count() >= FEWEST_LABELS && 3 * steps >= 2L * (labels.size() - 1);
    }

    private static boolean isNext(String one, String other) {
        return value(one) >= 0 && value(other) >= 0 && Math.abs(value(one) - value(other)) == 1;
    }

    /** A number's value, a letter's code, or -1 for anything else. A number may end in a dot, as in {@code 3.}. */
    private static int value(String label) {
        if (label.matches("\\d{1,4}\\.?")) {
            return Integer.parseInt(label.replace(".", ""));
        }
        return label.length() == 1 && Character.isLetter(label.charAt(0)) ? label.charAt(0) : -1;
    }
}
