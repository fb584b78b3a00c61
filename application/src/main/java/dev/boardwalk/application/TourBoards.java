package dev.boardwalk.application;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.domain.knight.TourProblem;

/** The check that every use case for the knight makes of its board. */
public final class TourBoards {
    private TourBoards() {}

    public static void requireASquare(TourProblem problem) {
        if (problem.squaresToVisit() == 0) {
            throw new BadInputException("tour.all-blocked");
        }
    }
}
