package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.CoverSearch;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Counts a tight board by the complete search. A unit is one way to put down the first few queens. */
final class SearchPlan implements CountPlan {
    private static final int ENOUGH_UNITS = 4096;
    /** With this few rows left, a unit takes less time than splitting it would. */
    private static final int FEW_ROWS = 8;

    private final QueensProblem problem;
    private final List<List<Square>> openings = new ArrayList<>();
    private final Shuffle order;

    SearchPlan(QueensProblem problem) {
        this.problem = problem;
        Deque<List<Square>> queue = new ArrayDeque<>(List.of(List.of()));
        while (!queue.isEmpty() && queue.size() + openings.size() < ENOUGH_UNITS) {
            List<Square> opening = queue.remove();
            RemainingBoard remainder = new RemainingBoard(problem.withGiven(opening));
            if (remainder.size() <= FEW_ROWS || remainder.simpleObstacle().isPresent()) {
                openings.add(opening);
            } else {
                for (Square choice : new CoverSearch(remainder).firstChoices()) {
                    queue.add(Stream.concat(opening.stream(), Stream.of(choice)).toList());
                }
            }
        }
        openings.addAll(queue);
        order = new Shuffle(openings.size());
    }

    @Override
    public String split() {
        return "search-1";
    }

    @Override
    public long units() {
        return openings.size();
    }

    @Override
    public long bytesPerCounter() {
        return 1 << 20;
    }

    @Override
    public long tableBytes() {
        return 0;
    }

    @Override
    public UnitCounter newCounter() {
        return (unit, budget) -> {
            RemainingBoard remainder = new RemainingBoard(problem.withGiven(openings.get((int) order.at(unit))));
            return remainder.simpleObstacle().isPresent()
                    ? OptionalLong.of(0)
                    : new CoverSearch(remainder).count(budget);
        };
    }
}
