package dev.boardwalk.application.check;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.AllTours;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Remembers the valid tours of a file that must hold them all, to find the repeated and the missing ones.
 *
 * <p>Programs print a closed tour once, or in both directions, or from each of its squares. So only the very same path
 * is a duplicate, and a loop is missing only if the file has it in no form.
 */
final class TourInventory {
    private final TourProblem problem;
    private final long total;
    private final Map<String, Integer> lineOfPath = new HashMap<>();
    private final Set<String> loops = new HashSet<>();

    /** {@code total} is the number of tours that {@link AllTours} lists for the problem. */
    TourInventory(TourProblem problem, long total) {
        this.problem = problem;
        this.total = total;
    }

    Dimensions dimensions() {
        return problem.dimensions();
    }

    /** Adds a valid tour, and returns the line on which the file had it before, if any. */
    Optional<Integer> add(Iterable<Square> tour, int line) {
        String path = path(tour);
        if (problem.closed()) {
            loops.add(loop(path));
        }
        return Optional.ofNullable(lineOfPath.putIfAbsent(path, line));
    }

    long missingCount() {
        return total - (problem.closed() ? loops.size() : lineOfPath.size());
    }

    /** Returns the first few tours that the file lacks. */
    List<Tour> firstMissing(int most, Budget budget) {
        List<Tour> missing = new ArrayList<>();
        long wanted = Math.min(most, missingCount());
        if (wanted > 0) {
            // If the time runs out, the count is still right, and only some examples are lacking.
            AllTours.list(problem, budget, tour -> {
                if (problem.closed() ? !loops.contains(loop(path(tour))) : !lineOfPath.containsKey(path(tour))) {
                    missing.add(tour);
                }
                return missing.size() < wanted;
            });
        }
        return missing;
    }

    /** Writes each square's index as one character, which is compact. A last square that repeats the start is left out. */
    private String path(Iterable<Square> tour) {
        StringBuilder path = new StringBuilder();
        tour.forEach(square -> path.append((char) dimensions().indexOf(square)));
        return path.substring(0, (int) problem.squaresToVisit());
    }

    /** Writes a loop from its lowest square, in the direction that sorts first, so that all its forms become equal. */
    private static String loop(String path) {
        int lowest = path.indexOf(path.chars().min().orElseThrow());
        String others = path.substring(lowest + 1) + path.substring(0, lowest);
        String backwards = new StringBuilder(others).reverse().toString();
        return others.compareTo(backwards) <= 0 ? others : backwards;
    }
}
