package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of squares of one board, with a bit for each square's index. An 11x11 board fits in two words, so
 * comparing two sets takes a few instructions.
 */
public final class SquareSet {
    private final int side;
    private final long[] words;
    private final int size;

    private SquareSet(int side, long[] words) {
        this.side = side;
        this.words = words;
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        size = count;
    }

    /** Collects the squares of a new set by their indexes. It must not be used after {@link #build}. */
    static final class Builder {
        private final int side;
        private final long[] words;

        Builder(int side) {
            this.side = side;
            words = new long[(side * side + Long.SIZE - 1) / Long.SIZE];
        }

        Builder add(int index) {
            words[index / Long.SIZE] |= 1L << index;
            return this;
        }

        Builder addAll(SquareSet squares) {
            for (int i = 0; i < words.length; i++) {
                words[i] |= squares.words[i];
            }
            return this;
        }

        Builder remove(int index) {
            words[index / Long.SIZE] &= ~(1L << index);
            return this;
        }

        SquareSet build() {
            return new SquareSet(side, words);
        }
    }

    static SquareSet empty(int side) {
        return new Builder(side).build();
    }

    static SquareSet single(int side, int index) {
        return new Builder(side).add(index).build();
    }

    static SquareSet of(int side, Collection<Square> squares) {
        Builder set = new Builder(side);
        for (Square square : squares) {
            set.add(square.row() * side + square.col());
        }
        return set.build();
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** The squares in reading order. */
    public List<Square> squares() {
        List<Square> squares = new ArrayList<>();
        for (int index = first(); index >= 0; index = after(index)) {
            squares.add(new Square(index / side, index % side));
        }
        return squares;
    }

    boolean contains(int index) {
        return (words[index / Long.SIZE] & (1L << index)) != 0;
    }

    /** The lowest index in the set, or -1 if it is empty. */
    int first() {
        return after(-1);
    }

    /** The next higher index in the set, or -1 if there is none. */
    int after(int index) {
        int from = index + 1;
        long notYetSeen = -1L << from;
        for (int word = from / Long.SIZE; word < words.length; word++) {
            if ((words[word] & notYetSeen) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(words[word] & notYetSeen);
            }
            notYetSeen = -1L;
        }
        return -1;
    }

    int countCommon(SquareSet other) {
        int count = 0;
        for (int i = 0; i < words.length; i++) {
            count += Long.bitCount(words[i] & other.words[i]);
        }
        return count;
    }

    boolean intersects(SquareSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    SquareSet intersection(SquareSet other) {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = words[i] & other.words[i];
        }
        return new SquareSet(side, result);
    }

    /** The squares of this set that lie in {@code setAt} of every square of {@code squares}. */
    SquareSet intersectionWithAll(SquareSet squares, IntFunction<SquareSet> setAt) {
        long[] result = words.clone();
        long anyLeft = 1;
        for (int square = squares.first(); square >= 0 && anyLeft != 0; square = squares.after(square)) {
            long[] other = setAt.apply(square).words;
            anyLeft = 0;
            for (int i = 0; i < result.length; i++) {
                result[i] &= other[i];
                anyLeft |= result[i];
            }
        }
        return new SquareSet(side, result);
    }

    SquareSet union(SquareSet other) {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = words[i] | other.words[i];
        }
        return new SquareSet(side, result);
    }

    SquareSet minus(SquareSet other) {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = words[i] & ~other.words[i];
        }
        return new SquareSet(side, result);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SquareSet set && side == set.side && Arrays.equals(words, set.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    @Override
    public String toString() {
        return squares().toString();
    }
}
