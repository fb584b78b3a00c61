package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a proof, in about linear time, that a problem has no knight's tour. It checks the fixed ends, the rules for
 * plain rectangles, the numbers of squares of each colour, squares with too few moves, parts that no move connects,
 * forced moves, and the outer lines of a board four squares wide. In this order, the proofs that a person can check
 * most easily come first.
 */
public final class NoTourProofs {
    private final KnightGraph graph;
    private final TourProblem problem;
    private @Nullable ForcedMoves forcedMoves;

    NoTourProofs(KnightGraph graph) {
        this.graph = graph;
        problem = graph.problem();
    }

    /**
     * Returns why there is no tour, if that can be told without a search. For a board without blocked squares and with
     * at most one fixed end, an empty result means that there is a tour.
     */
    public static Optional<NoTour> obstacle(TourProblem problem) {
        if (problem.needsNoSearch()) {
            return TourExistence.obstacle(problem);
        }
        NoTourProofs proofs = new NoTourProofs(new KnightGraph(problem));
        return proofs.find().or(proofs::findRemaining);
    }

    Optional<NoTour> find() {
        return badEnds()
                .or(() -> problem.board().hasHoles() ? Optional.empty() : TourExistence.obstacle(problem))
                .or(this::wrongColours)
                .or(() -> problem.squaresToVisit() == 1 ? Optional.empty() : missingMoves());
    }

    private List<Square> fixedEnds() {
        return Stream.concat(problem.start().stream(), problem.end().stream()).toList();
    }

    private Optional<NoTour> badEnds() {
        List<Square> ends = fixedEnds();
        for (Square end : ends) {
            if (problem.board().isHole(end)) {
                return Optional.of(new NoTour.BlockedEnd(end));
            }
        }
        if (ends.size() == 2 && ends.get(0).equals(ends.get(1)) && problem.squaresToVisit() > 1) {
            return Optional.of(new NoTour.SameSquare(ends.get(0)));
        }
        if (ends.size() == 2 && problem.closed() && !Jumps.areOneMoveApart(ends.get(0), ends.get(1))) {
            return Optional.of(new NoTour.EndsApart(ends.get(0), ends.get(1)));
        }
        return Optional.empty();
    }

    private Optional<NoTour> wrongColours() {
        int majority = Math.max(graph.squaresOfColour(0), graph.squaresOfColour(1));
        int minority = graph.squares().length - majority;
        if (majority - minority > (problem.closed() ? 0 : 1)) {
            return Optional.of(new NoTour.Unbalanced(majority, minority, problem.closed()));
        }
        List<Square> ends = fixedEnds();
        for (Square end : ends) {
            if (graph.squaresOfColour(colour(end)) < majority) {
                return Optional.of(new NoTour.MinorityColour(end, majority, minority));
            }
        }
        if (majority == minority && ends.size() == 2 && colour(ends.get(0)) == colour(ends.get(1))) {
            return Optional.of(new NoTour.SameColour(ends.get(0), ends.get(1), problem.squaresToVisit()));
        }
        return Optional.empty();
    }

    private int colour(Square square) {
        return graph.colour(graph.dimensions().indexOf(square));
    }

    private Optional<NoTour> missingMoves() {
        return deadEnds().or(this::separateParts).or(() -> forcedMoves().earlyLoop());
    }

    private ForcedMoves forcedMoves() {
        if (forcedMoves == null) {
            forcedMoves = new ForcedMoves(graph);
        }
        return forcedMoves;
    }

    /**
     * Tries the two proofs that {@link #find} leaves out. {@link TourSearch} tries them only once it has a
     * {@link PathCycleCover}, so the lack of a cover is the reason that it gives when both apply.
     */
    Optional<NoTour> findRemaining() {
        return problem.squaresToVisit() == 1
                ? Optional.empty()
                : forcedMoves().earlyPath().or(this::outerLines);
    }

    /**
     * No move joins two squares of the outer lines, so each of them takes two of the tour's moves for itself, or one if
     * it is an end. If that leaves no move to join two inner squares, the tour alternates between outer and inner.
     */
    private Optional<NoTour> outerLines() {
        Dimensions size = graph.dimensions();
        if (size.shortSide() != 4) {
            return Optional.empty();
        }
        boolean rows = size.rows() == 4;
        Predicate<Square> isOuter = square -> (rows ? square.row() : square.col()) % 3 == 0;
        int[] outerOfColour = new int[2];
        for (int index : graph.squares()) {
            outerOfColour[graph.colour(index)] += isOuter.test(size.squareAt(index)) ? 1 : 0;
        }
        int outer = outerOfColour[0] + outerOfColour[1];
        int moves = graph.squares().length - (graph.isLoop() ? 0 : 1);
        long mostOuterEnds = graph.isLoop()
                ? 0
                : 2 - fixedEnds().stream().filter(isOuter.negate()).count();
        boolean mustAlternate = moves == 2L * outer - mostOuterEnds;
        return mustAlternate && outerOfColour[0] > 0 && outerOfColour[1] > 0
                ? Optional.of(new NoTour.OuterLines(outer, graph.squares().length - outer, rows))
                : Optional.empty();
    }

    /**
     * A square with fewer than two moves must be an end of the tour. Apart from the fixed ends, a colour may therefore
     * have no more such squares than it has ends still to place.
     */
    private Optional<NoTour> deadEnds() {
        List<List<Square>> byColour = List.of(new ArrayList<>(), new ArrayList<>());
        for (int index : graph.squares()) {
            int moves = graph.moves().degree(index);
            if (moves == 0) {
                return Optional.of(new NoTour.Unreachable(graph.dimensions().squareAt(index)));
            }
            if (moves < graph.capacity(index)) {
                List<Square> dead = byColour.get(graph.colour(index));
                dead.add(graph.dimensions().squareAt(index));
                if (dead.size() > graph.freeEnds(graph.colour(index))) {
                    return Optional.of(new NoTour.DeadEnds(List.copyOf(dead)));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<NoTour> separateParts() {
        MoveSet moves = graph.moves();
        UnionFind parts = new UnionFind((int) graph.dimensions().area());
        for (int index : graph.squares()) {
            for (int rest = moves.at(index); rest != 0; rest &= rest - 1) {
                parts.union(index, moves.target(index, Integer.numberOfTrailingZeros(rest)));
            }
        }
        int first = graph.squares()[0];
        for (int index : graph.squares()) {
            if (parts.find(index) != parts.find(first)) {
                return Optional.of(new NoTour.Disconnected(
                        graph.dimensions().squareAt(first), graph.dimensions().squareAt(index)));
            }
        }
        return Optional.empty();
    }
}
