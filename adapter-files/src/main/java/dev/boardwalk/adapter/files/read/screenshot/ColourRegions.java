package dev.boardwalk.adapter.files.read.screenshot;

import dev.boardwalk.application.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells the regions of a board in a screenshot by the colours of its squares. */
final class ColourRegions {
    /** The differences within which two squares may have the same colour. */
    private static final List<Integer> SAME_COLOUR = List.of(2, 4, 7, 12);

    /** How far a shade may be from a mixture of its colour with black or white, in any of red, green and blue. */
    private static final double SHADE_ERROR = 4;

    /** A square is shaded if it is darker by this much, of 255. */
    private static final int SHADED = 30;

    private ColourRegions() {}

    /** Returns each square's region, or nothing if there are not as many clearly different colours as rows. */
    static Optional<List<Integer>> of(int size, List<Integer> colours) {
        return groups(colours, size)
                .or(() -> groups(colours, size + 1).flatMap(groups -> withoutHighlight(size, colours, groups)));
    }

    private static Optional<List<Integer>> groups(List<Integer> colours, int wanted) {
        // Groups that half as much tolerance again would merge may be one colour with noise, so they do not count.
        return SAME_COLOUR.stream()
                .map(tolerance -> Optional.of(groupsOf(colours, tolerance))
                        .filter(groups -> Set.copyOf(groups).size() == wanted
                                && groups.equals(groupsOf(colours, tolerance * 3 / 2 + 2))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The square under the mouse is a shade of its region's colour. It is put back if only one square and one region fit that. */
    private static Optional<List<Integer>> withoutHighlight(int size, List<Integer> colours, List<Integer> groups) {
        Set<List<Integer>> readings = new HashSet<>();
        for (int square = 0; square < groups.size(); square++) {
            for (int other = 0; other < groups.size(); other++) {
                boolean isBeside = Math.abs(square / size - other / size) + Math.abs(square % size - other % size) == 1;
                if (isBeside
                        && Collections.frequency(groups, groups.get(square)) == 1
                        && isShade(colours.get(square), colours.get(other))) {
                    List<Integer> mended = new ArrayList<>(groups);
                    mended.set(square, groups.get(other));
                    readings.add(mended.stream().map(mended::indexOf).toList());
                }
            }
        }
        return readings.size() == 1 ? readings.stream().findAny() : Optional.empty();
    }

    private static boolean isShade(int shade, int colour) {
        return IntStream.of(0, 0xFF)
                .anyMatch(mixedIn -> IntStream.rangeClosed(1, 50)
                        .anyMatch(percent -> IntStream.of(0, 8, 16)
                                .allMatch(shift -> Math.abs(
                                                ((100 - percent) * (colour >> shift & 0xFF) + percent * mixedIn) / 100.0
                                                        - (shade >> shift & 0xFF))
                                        <= SHADE_ERROR)));
    }

    /** Whether several squares are much darker than the rest of their regions. One alone is taken for the square under the mouse. */
    static boolean hasShadedSquares(List<Integer> regions, List<Integer> colours) {
        return IntStream.range(0, colours.size())
                        .filter(square -> {
                            int[] ofRegion = IntStream.range(0, colours.size())
                                    .filter(other -> regions.get(other).equals(regions.get(square)))
                                    .map(other -> DrawnLines.brightness(colours.get(other)))
                                    .sorted()
                                    .toArray();
                            return ofRegion[ofRegion.length / 2] - DrawnLines.brightness(colours.get(square)) > SHADED;
                        })
                        .count()
                > 1;
    }

    /** Says why the colours give no board. */
    static Message fault(int size, List<Integer> colours) {
        List<Integer> groups = groupsOf(colours, SAME_COLOUR.get(2));
        int found = Set.copyOf(groups).size();
        int rarest = Collections.min(groups, Comparator.comparingInt(group -> Collections.frequency(groups, group)));
        Message count = Message.of("picture.colours", size, found);
        return found > size
                ? Message.of("two-sentences", count, Message.of("picture.rarest", rarest / size + 1, rarest % size + 1))
                : count;
    }

    /** Labels each square with the first square that a chain of like colours links it to. */
    private static List<Integer> groupsOf(List<Integer> colours, int tolerance) {
        List<Integer> groups = new ArrayList<>(Collections.nCopies(colours.size(), -1));
        for (int first = 0; first < colours.size(); first++) {
            Deque<Integer> waiting = new ArrayDeque<>(groups.get(first) < 0 ? List.of(first) : List.of());
            while (!waiting.isEmpty()) {
                int colour = colours.get(waiting.pop());
                for (int other = 0; other < colours.size(); other++) {
                    if (groups.get(other) < 0 && Pixels.difference(colour, colours.get(other)) <= tolerance) {
                        groups.set(other, first);
                        waiting.push(other);
                    }
                }
            }
        }
        return groups;
    }
}
