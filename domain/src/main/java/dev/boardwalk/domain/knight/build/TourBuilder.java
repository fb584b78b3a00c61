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
    private final SidePartition rows;
    private final SidePartition cols;
    private final Map<BlockKind, List<BlockTourCache>> caches = new HashMap<>();

    private record BlockKind(int rows, int cols, boolean leftOfStart) {}

    private TourBuilder(Dimensions board, Square start, RandomGenerator random) {
        this.board = board;
        this.random = random;
        rows = SidePartition.evenParts(board.rows(), start.row());
        cols = switch (board.rows()) {
            // From 3x9 on, every start that the colours allow has a tour.
            case 3 -> SidePartition.equalParts(board.cols(), start.col(), 4, 9);
            case 4 -> SidePartition.equalParts(board.cols(), start.col(), 3, 7);
            default -> SidePartition.evenParts(board.cols(), start.col());
        };
    }

    /** A tour, which {@link TourExistence} must have allowed. */
    public static Tour build(Dimensions board, Square start, boolean closed, RandomGenerator random) {
        if (board.cols() < 5 && board.rows() > board.cols()) {
            return build(board.transposed(), start.transposed(), closed, random).transposed();
        }
        while (true) {
            // Rarely, a patch has no move on one side that any neighbour can use. That shows within a few blocks.
            Optional<TourSplicer> splicer = new TourBuilder(board, start, random).spliceAllBlocks(start, closed);
            if (splicer.isPresent()) {
                return splicer.get().walk(start);
            }
        }
    }

    private Optional<TourSplicer> spliceAllBlocks(Square start, boolean closed) {
        int top = rows.from(rows.startPart());
        int left = cols.from(cols.startPart());
        TourProblem startBlock = TourProblem.anyTour(
                        new Dimensions(rows.length(rows.startPart()), cols.length(cols.startPart())))
                .from(new Square(start.row() - top, start.col() - left))
                .withClosed(closed);
        TourSplicer splicer = new TourSplicer(board, search(startBlock), top, left);
        for (int down = 0; down < rows.parts(); down++) {
            for (int across = down == 0 ? 1 : 0; across < cols.parts(); across++) {
                if (!spliceBlock(splicer, rows.outwards(down), cols.outwards(across))) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(splicer);
    }

    private boolean spliceBlock(TourSplicer splicer, int row, int col) {
        BlockKind kind = new BlockKind(rows.length(row), cols.length(col), board.rows() == 3 && col < cols.startPart());
        List<BlockTourCache> needed = caches.get(kind);
        if (needed == null) {
            needed = cachesFor(kind);
            caches.put(kind, needed);
        }
        for (BlockTourCache cache : needed) {
            if (!cache.spliceInto(splicer, rows.from(row), cols.from(col))) {
                return false;
            }
        }
        return true;
    }

    private List<BlockTourCache> cachesFor(BlockKind kind) {
        TourProblem block = TourProblem.anyTour(new Dimensions(kind.rows(), kind.cols()));
        int near = kind.leftOfStart() ? kind.cols() - 1 : 0;
        return switch (kind.rows()) {
            case 3 ->
                List.of(cacheOf(() -> block.from(new Square(1, near)).to(new Square(2 * random.nextInt(2), near))));
            case 4 -> List.of(cacheOf(() -> halfBlockLoop(block, 0)), cacheOf(() -> halfBlockLoop(block, 1)));
            default -> List.of(cacheOf(() -> block.withClosed(true)));
        };
    }

    /** A loop through the outer squares of one colour and the inner squares of the other. */
    private static TourProblem halfBlockLoop(TourProblem block, int outerColour) {
        return block.withClosed(true)
                .without(IntStream.range(0, (int) block.squaresToVisit())
                        .mapToObj(block.dimensions()::squareAt)
                        .filter(square -> ((square.row() + square.col()) % 2 == outerColour) != (square.row() % 3 == 0))
                        .toList());
    }

    private BlockTourCache cacheOf(Supplier<TourProblem> problem) {
        return new BlockTourCache(() -> search(problem.get()), random);
    }

    private BlockTour search(TourProblem problem) {
        Tour tour = TourSearch.find(problem, random, Budget.UNLIMITED)
                .found()
                .orElseThrow(() -> new IllegalArgumentException("No tour for " + problem));
        return new BlockTour(tour, problem.closed());
    }
}
