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
 * Builds a tour of an empty rectangle by divide and conquer, in time and memory linear in its area. The board is cut
 * into small blocks. The block that holds the start gets a tour by search, and every other block is spliced into that
 * tour as a detour. What those other blocks hold depends on the board's shorter side:
 *
 * <ul>
 *   <li>With five rows or more, each block has a closed tour.
 *   <li>With three rows, two closed tours cannot be spliced together. So each block is a 3x4 path that has both ends on
 *       the side facing the start block.
 *   <li>With four rows, there are no closed tours. But the squares of a 4x3 block form two loops, which are spliced in
 *       one after the other.
 * </ul>
 */
public final class TourBuilder {
    private final Dimensions board;
    private final RandomGenerator random;
    private final SidePartition rows;
    private final SidePartition cols;
    private final Map<BlockKind, List<BlockTourCache>> caches = new HashMap<>();

    /**
     * Blocks of one kind share their tours. {@code leftOfStart} is set only on boards of three rows, where it decides
     * which way a path's ends face.
     */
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

    /**
     * Builds a tour from this start. The caller must first have checked with {@link TourExistence} that there is one.
     */
    public static Tour build(Dimensions board, Square start, boolean closed, RandomGenerator random) {
        if (board.cols() < 5 && board.rows() > board.cols()) {
            return build(board.transposed(), start.transposed(), closed, random).transposed();
        }
        while (true) {
            // Rarely, a block's tour has no move along one side that any tour of the next block can be spliced into.
            // That shows within a few blocks, so starting again costs little.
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

    /**
     * Asks for a loop through half of a block of four rows: the squares of one colour in the two outer rows, and the
     * squares of the other colour in the two inner rows.
     */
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
