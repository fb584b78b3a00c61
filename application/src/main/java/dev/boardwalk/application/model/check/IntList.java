package dev.boardwalk.application.model.check;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** A growable list of {@code int} values. It takes far less memory than a list of boxed {@code Integer} objects. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[Objects.checkIndex(index, size)];
    }

    public int size() {
        return size;
    }

    public IntStream stream() {
        return Arrays.stream(values, 0, size);
    }
}
