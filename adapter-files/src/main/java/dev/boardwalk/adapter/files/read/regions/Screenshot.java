package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads a region board from a screenshot. It finds the squares as a {@link Lattice} of patches, takes each square's
 * colour from near its rim, where no crown or cross is drawn, and makes a region of each group of like colours.
 */
final class Screenshot {
    /** The differences that may count as an edge. A small one finds faint lines, and a large one ignores JPEG noise. */
    private static final List<Integer> EDGES = List.of(10, 24, 50, 4);

    /** The differences within which two squares may have the same colour. */
    private static final List<Integer> SAME_COLOUR = List.of(2, 4, 7, 12);

    /** The places that are sampled along each side of a square, as shares of the pitch from its middle. */
    private static final double[] SAMPLES = {-0.36, -0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.36};

    private static final double RIM = 0.25;

    private Screenshot() {}

    static RegionBoard read(byte[] file) {
        Pixels picture = Pixels.decode(file);
        List<BadInputException> failures = new ArrayList<>();
        for (int edge : EDGES) {
            Optional<Lattice> lattice = Lattice.among(Patch.allIn(picture, edge));
            try {
                if (lattice.isPresent()) {
                    return read(picture, lattice.get());
                }
            } catch (BadInputException e) {
                failures.add(e);
            }
        }
        throw failures.isEmpty() ? new BadInputException("picture.no-grid") : failures.get(0);
    }

    private static RegionBoard read(Pixels picture, Lattice lattice) {
        if (lattice.rows() != lattice.cols()) {
            throw new BadInputException("picture.not-square", lattice.rows(), lattice.cols());
        }
        int size = Limit.PUZZLE.check(lattice.rows());
        int[] colours = IntStream.range(0, size * size)
                .map(square -> colourOf(picture, lattice, square / size, square % size))
                .toArray();
        for (int tolerance : SAME_COLOUR) {
            List<Integer> groups = groupsOf(colours, tolerance);
            // Groups that half as much tolerance again would merge may be one colour with noise, so they do not count.
            if (Set.copyOf(groups).size() == size && groups.equals(groupsOf(colours, tolerance * 3 / 2 + 2))) {
                return new RegionBoard(size, groups);
            }
        }
        List<Integer> groups = groupsOf(colours, SAME_COLOUR.get(2));
        int found = Set.copyOf(groups).size();
        int rarest = Collections.min(groups, Comparator.comparingInt(group -> Collections.frequency(groups, group)));
        Message count = Message.of("picture.colours", size, found);
        throw new BadInputException(
                found > size
                        ? Message.of(
                                "two-sentences",
                                count,
                                Message.of("picture.rarest", rarest / size + 1, rarest % size + 1))
                        : count);
    }

    /** The median red, green and blue near the square's rim, which a few pixels of a mark cannot shift. */
    private static int colourOf(Pixels picture, Lattice lattice, int row, int col) {
        List<Integer> samples = new ArrayList<>();
        for (double down : SAMPLES) {
            for (double across : SAMPLES) {
                if (Math.max(Math.abs(down), Math.abs(across)) > RIM) {
                    samples.add(picture.at((int) (lattice.left() + (col + across) * lattice.pitchX()), (int)
                            (lattice.top() + (row + down) * lattice.pitchY())));
                }
            }
        }
        return IntStream.of(0xFF0000, 0xFF00, 0xFF)
                .map(channel -> samples.stream()
                        .mapToInt(colour -> colour & channel)
                        .sorted()
                        .toArray()[samples.size() / 2])
                .sum();
    }

    /** Labels each square with the first square that a chain of like colours links it to. */
    private static List<Integer> groupsOf(int[] colours, int tolerance) {
        List<Integer> groups = new ArrayList<>(Collections.nCopies(colours.length, -1));
        for (int first = 0; first < colours.length; first++) {
            Deque<Integer> waiting = new ArrayDeque<>(groups.get(first) < 0 ? List.of(first) : List.of());
            while (!waiting.isEmpty()) {
                int colour = colours[waiting.pop()];
                for (int other = 0; other < colours.length; other++) {
                    if (groups.get(other) < 0 && Pixels.difference(colour, colours[other]) <= tolerance) {
                        groups.set(other, first);
                        waiting.push(other);
                    }
                }
            }
        }
        return groups;
    }
}
