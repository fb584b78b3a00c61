package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One square that a queen attacks, given as a step of rows down and columns across from her. For example, (1, -1) is
 * the square below her and to the left. A {@link PuzzleBoard} lists these for its diagonal or touching rule. Attacks
 * along rows and columns are not listed, because the board limits the queens in those anyway.
 */
public record Attack(int down, int across, Clash.Cause cause) {
    /** The eight squares around a queen. */
    public static final List<Attack> TOUCHING = IntStream.range(0, 9)
            .filter(index -> index != 4)
            .mapToObj(index -> new Attack(index / 3 - 1, index % 3 - 1, Clash.Cause.TOUCHING))
            .toList();

    /** A chess queen's diagonals on a board of this size. */
    public static List<Attack> diagonals(int size) {
        List<Attack> attacks = new ArrayList<>();
        for (int distance = 1 - size; distance < size; distance++) {
            if (distance != 0) {
                attacks.add(new Attack(distance, distance, Clash.Cause.FALLING_DIAGONAL));
                attacks.add(new Attack(distance, -distance, Clash.Cause.RISING_DIAGONAL));
            }
        }
        return attacks;
    }

    /** The attacked square, which may be off the board. */
    Square from(Square queen) {
        return new Square(queen.row() + down, queen.col() + across);
    }
}
