package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A reason why a list of queens is not a solution of N-Queens, and the check that finds it. A queen is identified by
 * its position in the list, from 0.
 */
public sealed interface QueensFault {
    record WrongCount() implements QueensFault {}

    record OffBoard(int queen) implements QueensFault {}

    /** The queen is attacked by an earlier one, or stands on its square. */
    record Attacked(int queen, Clash clash) implements QueensFault {}

    /** Returns the first fault of the queens, or nothing if they are a solution. It takes linear time. */
    static Optional<QueensFault> find(int size, List<Square> queens) {
        if (queens.size() < size) {
            return Optional.of(new WrongCount());
        }
        Dimensions board = Dimensions.square(size);
        // Each line has one bit: first the rows, then the columns, and then the diagonals of each direction.
        BitSet lines = new BitSet(6 * size);
        for (int queen = 0; queen < queens.size(); queen++) {
            Square square = queens.get(queen);
            if (!board.contains(square)) {
                return Optional.of(queens.size() > size ? new WrongCount() : new OffBoard(queen));
            }
            int row = square.row();
            int col = square.col();
            if (!(take(lines, row)
                    && take(lines, size + col)
                    && take(lines, 2 * size + row + col)
                    && take(lines, 5 * size + row - col))) {
                return Optional.of(new Attacked(
                        queen,
                        queens.stream()
                                .flatMap(earlier -> Clash.onALine(earlier, square).stream())
                                .findFirst()
                                .orElseThrow()));
            }
        }
        return Optional.empty();
    }

    /** Marks a line as taken, and returns whether it was free until now. */
    private static boolean take(BitSet lines, int line) {
        boolean free = !lines.get(line);
        lines.set(line);
        return free;
    }
}
