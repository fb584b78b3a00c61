package dev.boardwalk.domain.knight.build;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.TourSearch;
import dev.boardwalk.domain.search.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Builds a tour of an empty rectangle in time and memory linear in its area. The board is cut into blocks. The root
 * block gets a tour from the start, and each other block is spliced into that as a detour.
 *
 * <p>A block of five rows or more is a closed tour. With three rows, no two closed tours can be spliced, so a block
 * is a 3x4 path with both ends on the side of the root. With four rows there are no closed tours, but a 4x3 block
 * falls into two loops, which are spliced one by one.
 */
public final class TourBuilder {
    private final Dimensions board;
    private final RandomGenerator random;
    private final Cuts rows;
    private final Cuts cols;
    private final Map<Kind, List<Stock>> stocks = new HashMap<>();

    private record Kind(int rows, int cols, boolean leftOfRoot) {}

    private TourBuilder(Dimensions board, Square start, RandomGenerator random) {
        this.board = board;
        this.random = random;
        rows = Cuts.even(board.rows(), start.row());
        cols = switch (board.rows()) {
            // From 3x9 on, every start that the colours allow has a tour.
            case 3 -> Cuts.regular(board.cols(), start.col(), 4, 9);
            case 4 -> Cuts.regular(board.cols(), start.col(), 3, 7);
            default -> Cuts.even(board.cols(), start.col());
        };
    }

    /** A tour, which {@link TourExistence} must have allowed. */
    public static Tour build(Dimensions board, Square start, boolean closed, RandomGenerator random) {
        if (board.cols() < 5 && board.rows() > board.cols()) {
            return build(board.transposed(), start.transposed(), closed, random).transposed();
        }
        while (true) {
            // Rarely, a patch has no move on one side that any neighbour can use. That shows within a few blocks.
            Optional<Weave> weave = new TourBuilder(board, start, random).weave(start, closed);
            if (weave.isPresent()) {
                return weave.get().walk(start);
            }
        }
    }

    private Optional<Weave> weave(Square start, boolean closed) {
        int top = rows.from(rows.root());
        int left = cols.from(cols.root());
        TourProblem root = TourProblem.anyTour(new Dimensions(rows.length(rows.root()), cols.length(cols.root())))
                .from(new Square(start.row() - top, start.col() - left))
                .withClosed(closed);
        Weave weave = new Weave(board, search(root), top, left);
        for (int down = 0; down < rows.parts(); down++) {
            for (int across = down == 0 ? 1 : 0; across < cols.parts(); across++) {
                if (!spliceBlock(weave, rows.outwards(down), cols.outwards(across))) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(weave);
    }

    private boolean spliceBlock(Weave weave, int row, int col) {
        Kind kind = new Kind(rows.length(row), cols.length(col), board.rows() == 3 && col < cols.root());
        List<Stock> needed = stocks.get(kind);
        if (needed == null) {
            needed = stocksFor(kind);
            stocks.put(kind, needed);
        }
        for (Stock stock : needed) {
            if (!stock.spliceInto(weave, rows.from(row), cols.from(col))) {
                return false;
            }
        }
        return true;
    }

    private List<Stock> stocksFor(Kind kind) {
        TourProblem block = TourProblem.anyTour(new Dimensions(kind.rows(), kind.cols()));
        int near = kind.leftOfRoot() ? kind.cols() - 1 : 0;
        return switch (kind.rows()) {
            case 3 -> List.of(stock(() -> block.from(new Square(1, near)).to(new Square(2 * random.nextInt(2), near))));
            case 4 -> List.of(stock(() -> loop(block, 0)), stock(() -> loop(block, 1)));
            default -> List.of(stock(() -> block.withClosed(true)));
        };
    }

    /** A loop through the outer squares of one colour and the inner squares of the other. */
    private static TourProblem loop(TourProblem block, int outerColour) {
        return block.withClosed(true)
                .without(IntStream.range(0, (int) block.squaresToVisit())
                        .mapToObj(block.dimensions()::squareAt)
                        .filter(square -> ((square.row() + square.col()) % 2 == outerColour) != (square.row() % 3 == 0))
                        .toList());
    }

    private Stock stock(Supplier<TourProblem> problem) {
        return new Stock(() -> search(problem.get()), random);
    }

    private Patch search(TourProblem problem) {
        Tour tour = TourSearch.find(problem, random, Budget.UNLIMITED)
                .found()
                .orElseThrow(() -> new IllegalArgumentException("No tour for " + problem));
        return new Patch(tour, problem.closed());
    }
}
