package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says on which squares the two ends of a knight's tour can fall, so that a {@link SweepPlan} knows which squares may
 * have one move instead of two. An end is <em>fixed</em> if the problem gives its square, and otherwise <em>free</em>.
 * The chessboard's colours limit the free ends: on 5x5, both ends must have the colour of the corners.
 */
final class TourEnds {
    private final List<Square> fixed;
    private final int free;
    private final int[] freeOfColour = new int[2];

    TourEnds(TourProblem problem) {
        List<Square> given =
                Stream.concat(problem.start().stream(), problem.end().stream()).toList();
        // A closed tour with both ends given is a path between them, because its last move is known.
        boolean isLoop = problem.closed() && given.size() < 2;
        fixed = isLoop ? List.of() : given;
        free = isLoop ? 0 : 2 - fixed.size();
        // Colours alternate, so a path has one end on each colour, or both on the colour that has one square more.
        int surplus = (int) (problem.dimensions().area() % 2);
        for (Square hole : problem.board().holes()) {
            surplus += colour(hole) == 0 ? -1 : 1;
        }
        freeOfColour[0] = 1 + surplus;
        freeOfColour[1] = 1 - surplus;
        fixed.forEach(end -> freeOfColour[colour(end)]--);
    }

    /** The number of ends whose square is not given. */
    int free() {
        return free;
    }

    boolean isLoop() {
        return free == 0 && fixed.isEmpty();
    }

    SweptSquare.Ending at(Square square) {
        if (fixed.contains(square)) {
            return SweptSquare.Ending.MUST;
        }
        return free > 0 && freeOfColour[colour(square)] > 0 ? SweptSquare.Ending.MAY : SweptSquare.Ending.NEVER;
    }

    private static int colour(Square square) {
        return (square.row() + square.col()) % 2;
    }
}
