package dev.boardwalk.adapter.files.read.screenshot;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Reads the boards of the coloured-region puzzle from a screenshot. It looks for patches of even colour, and takes those
 * that stand in rows and columns (a {@link Lattice}) as the squares. The regions are told by their colours
 * ({@link ColourRegions}), or by the thick borders around them ({@link DrawnLines}).
 */
public final class Screenshot {
    /**
     * The ways to look for edges, as {@link Patch#allIn} takes them. A small difference finds faint lines, a large one ignores JPEG noise, and a reach finds dashed lines.
     */
    private static final List<Attempt> ATTEMPTS = List.of(
            new Attempt(10, 0),
            new Attempt(24, 0),
            new Attempt(50, 0),
            new Attempt(4, 0),
            new Attempt(16, 3),
            new Attempt(16, 7));

    private static final int FEWEST_ROWS = 4;

    private record Attempt(int edge, int reach) {}

    private record Reading(Lattice lattice, PuzzleFile.Entry entry) {
        boolean isIntact() {
            return entry instanceof PuzzleFile.Intact;
        }
    }

    private Screenshot() {}

    /** Returns the picture's boards from the top down, and from the left. {@code locate} adds the file's name to a fault. */
    public static List<PuzzleFile.Entry> read(byte[] file, Function<Message, BadInputException> locate) {
        Pixels pixels;
        try {
            pixels = Pixels.decode(file);
        } catch (BadInputException e) {
            return List.of(damaged(e.explanation(), locate));
        }
        List<Reading> readings = new ArrayList<>();
        for (Attempt attempt : ATTEMPTS) {
            for (Lattice lattice : Lattice.among(Patch.allIn(pixels, attempt.edge(), attempt.reach()))) {
                if (readings.stream()
                        .noneMatch(known -> known.isIntact() && known.lattice().overlaps(lattice))) {
                    Reading reading = new Reading(lattice, read(new BoardPicture(pixels, lattice), locate));
                    Predicate<Reading> isReplaced = known -> known.lattice().overlaps(lattice)
                            && (reading.isIntact()
                                    ? !isMuchLarger(known.lattice(), lattice)
                                    : known.lattice().patches() < lattice.patches());
                    readings.removeIf(isReplaced);
                    if (readings.stream().noneMatch(known -> known.lattice().overlaps(lattice))) {
                        readings.add(reading);
                    }
                }
            }
            if (!readings.isEmpty() && boardsAmong(readings).stream().allMatch(Reading::isIntact)) {
                break;
            }
        }
        return readings.isEmpty()
                ? List.of(damaged(Message.of("picture.no-grid"), locate))
                : boardsAmong(readings).stream().map(Reading::entry).toList();
    }

    /** A grid that could not be read counts as a board only if it is like the best one. A desktop has grids of icons too. */
    private static List<Reading> boardsAmong(List<Reading> readings) {
        Reading best = Collections.max(
                readings,
                Comparator.comparing(Reading::isIntact)
                        .thenComparingDouble(reading -> reading.lattice().patches()
                                * Math.pow(reading.lattice().pitchX(), 2)));
        double height = best.lattice().rows() * best.lattice().pitchY();
        return readings.stream()
                .filter(reading ->
                        reading.isIntact() || reading.equals(best) || isLike(reading.lattice(), best.lattice()))
                .sorted(Comparator.comparingLong((Reading reading) -> Math.round(
                                (reading.lattice().top() - best.lattice().top()) / height))
                        .thenComparingDouble(reading -> reading.lattice().left()))
                .toList();
    }

    /** Boards that stand close together make one large grid. One of them must not pass for the whole picture. */
    private static boolean isMuchLarger(Lattice other, Lattice board) {
        return isLike(other, board) && other.patches() > 1.5 * board.rows() * board.cols();
    }

    private static boolean isLike(Lattice other, Lattice board) {
        double ratio = other.pitchX() / board.pitchX();
        return Math.max(other.rows(), other.cols()) >= FEWEST_ROWS
                && ratio > (other.rows() == other.cols() ? 0.2 : 0.4)
                && ratio < 2.5
                && 2 * other.patches() > other.rows() * other.cols();
    }

    private static PuzzleFile.Entry read(BoardPicture picture, Function<Message, BadInputException> locate) {
        try {
            return read(picture);
        } catch (BadInputException e) {
            return damaged(e.explanation(), locate);
        }
    }

    private static PuzzleFile.Entry damaged(Message why, Function<Message, BadInputException> locate) {
        return new PuzzleFile.Damaged(locate.apply(why).explanation());
    }

    private static PuzzleFile.Intact read(BoardPicture picture) {
        Lattice lattice = picture.lattice();
        if (lattice.rows() != lattice.cols()) {
            throw new BadInputException("picture.not-square", lattice.rows(), lattice.cols());
        }
        int size = Limit.PUZZLE.check(lattice.rows());
        if (!OuterEdges.showAWholeBoard(picture)) {
            throw new BadInputException("picture.cut-off");
        }
        List<Integer> colours = picture.colours();
        // Borders come first, because they are still right where a square is highlighted or two regions share a colour.
        List<Integer> regions = new DrawnLines(picture)
                .regions()
                .or(() -> ColourRegions.of(size, colours))
                .orElseThrow(() -> new BadInputException(ColourRegions.fault(size, colours)));
        if (ColourRegions.hasShadedSquares(regions, colours)) {
            throw new BadInputException("picture.shaded");
        }
        return new PuzzleFile.Intact(
                new RegionBoard(size, regions), /* statesVariant= */ false, DrawnMarks.on(picture, colours));
    }
}
