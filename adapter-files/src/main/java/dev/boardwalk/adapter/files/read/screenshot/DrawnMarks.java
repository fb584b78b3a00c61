package dev.boardwalk.adapter.files.read.screenshot;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a player's marks from a screenshot. Whatever differs from a square's colour is a mark. A large, full one is a
 * queen, be it a crown, a star or a disc. A small one, or one that keeps to the diagonals, is a cross.
 */
final class DrawnMarks {
    /** A square is sampled at this many steps on each side of its middle. */
    private static final int STEPS = 14;

    /** How far the samples reach from the middle, as a share of the square, which keeps them off its borders. */
    private static final double REACH = 0.33;

    private static final int LEAST_CONTRAST = 40;

    /** The shares of the samples that a mark, and a queen, cover at least. */
    private static final double SMALLEST_MARK = 0.006;

    private static final double SMALLEST_QUEEN = 0.1;

    private DrawnMarks() {}

    static Marks on(BoardPicture picture, List<Integer> colours) {
        int size = picture.size();
        Map<Mark, List<Square>> squares = Dimensions.square(size)
                .squares()
                .collect(Collectors.groupingBy(
                        square -> markOn(picture, square, colours.get(square.row() * size + square.col()))));
        List<Square> queens = squares.getOrDefault(Mark.PIECE, List.of());
        List<Square> crosses = squares.getOrDefault(Mark.CROSS, List.of());
        if (queens.isEmpty()
                && crosses.size() == size
                && Stream.<Function<Square, Integer>>of(Square::row, Square::col)
                        .allMatch(line -> crosses.stream().map(line).distinct().count() == size)) {
            // One small mark in each row and column is a solution, in which the queens are letters or dots.
            return new Marks(crosses, List.of());
        }
        // A board with something on every square, and no sign of a solution, has its regions' letters or numbers
        // written on it.
        boolean isLettered = !squares.containsKey(Mark.EMPTY) && (queens.size() % size != 0 || queens.isEmpty());
        return isLettered || queens.size() > RegionBoard.MOST_STARS * size ? Marks.NONE : new Marks(queens, crosses);
    }

    private static Mark markOn(BoardPicture picture, Square square, int colour) {
        int covered = 0;
        int offDiagonals = 0;
        boolean isAtMiddle = false;
        for (int down = -STEPS; down <= STEPS; down++) {
            for (int across = -STEPS; across <= STEPS; across++) {
                if (Pixels.difference(
                                colour,
                                picture.at(square.row() + down * REACH / STEPS, square.col() + across * REACH / STEPS))
                        > LEAST_CONTRAST) {
                    covered++;
                    offDiagonals += Math.abs(Math.abs(down) - Math.abs(across)) > STEPS / 4 ? 1 : 0;
                    isAtMiddle |= Math.max(Math.abs(down), Math.abs(across)) <= STEPS / 3;
                }
            }
        }
        double share = covered / Math.pow(2 * STEPS + 1, 2);
        if (share < SMALLEST_MARK || !isAtMiddle) {
            return Mark.EMPTY;
        }
        return share >= SMALLEST_QUEEN && 8 * offDiagonals > covered ? Mark.PIECE : Mark.CROSS;
    }
}
