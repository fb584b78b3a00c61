package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded boards of given queens and blocked squares. */
public final class RandomBoards {
    private RandomBoards() {}

    /** The givens are drawn freely, so that many boards contradict themselves. */
    public static QueensProblem of(int size, int givens, double blockedShare, RandomGenerator random) {
        Dimensions board = Dimensions.square(size);
        List<Square> given =
                random.ints(givens, 0, size * size).mapToObj(board::squareAt).toList();
        List<Square> blocked = IntStream.range(0, size * size)
                .filter(index -> random.nextDouble() < blockedShare)
                .mapToObj(board::squareAt)
                .toList();
        return new QueensProblem(size, given, blocked);
    }

    /** Boards from 1x1 to {@code largest}, from empty to hopeless. */
    public static List<QueensProblem> many(int count, int largest, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        return Stream.generate(() -> of(
                        1 + random.nextInt(largest),
                        Math.max(0, random.nextInt(-2, 3)),
                        0.6 * Math.pow(random.nextDouble(), 2),
                        random))
                .limit(count)
                .toList();
    }
}
