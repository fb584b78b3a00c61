package dev.boardwalk.domain.board;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * A rectangle of squares, less its holes. A piece can stand on every square of the rectangle that is not a hole.
 *
 * @param dimensions the size of the whole rectangle, holes included
 */
public record Board(Dimensions dimensions, Set<Square> holes) {
    public Board {
        holes = Set.copyOf(holes);
        for (Square hole : holes) {
            if (!dimensions.contains(hole)) {
                throw new IllegalArgumentException(hole + " is off the " + dimensions + " board");
            }
        }
    }

    /** A board without holes. */
    public static Board rectangle(Dimensions dimensions) {
        return new Board(dimensions, Set.of());
    }

    /** This board with these squares as holes too. */
    public Board without(Collection<Square> squares) {
        Set<Square> allHoles = new HashSet<>(holes);
        allHoles.addAll(squares);
        return new Board(dimensions, allHoles);
    }

    public boolean hasHoles() {
        return !holes.isEmpty();
    }

    public boolean isHole(Square square) {
        return holes.contains(square);
    }

    /** Whether a piece can stand on the square: it lies in the rectangle, and is not a hole. */
    public boolean contains(Square square) {
        return dimensions.contains(square) && !isHole(square);
    }

    /** The number of squares that are not holes. */
    public long squareCount() {
        return dimensions.area() - holes.size();
    }

    /**
     * Returns a new array that is true at the index of each hole. A search uses it as its array of visited squares, so
     * that it never enters a hole.
     */
    public boolean[] holesByIndex() {
        boolean[] isHole = new boolean[Math.toIntExact(dimensions.area())];
        holes.forEach(hole -> isHole[dimensions.indexOf(hole)] = true);
        return isHole;
    }
}
