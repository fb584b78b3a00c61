package dev.boardwalk.adapter.files.read.screenshot;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides whether a square grid in a screenshot is a whole board. Five rows and columns of a larger board may well have
 * five regions, so only the grid's edges can tell. As a board is square, it is whole if both ends of its rows are its own, or both ends of its columns.
 */
final class OuterEdges {
    /** With this much of a square between the grid and the picture's edge, it can be seen whether the lines go on. */
    private static final double CLEAR_MARGIN = 0.2;

    private enum End {
        /** A frame or a background is there. */
        CLOSED,
        /** A thin line is there, and then the picture ends. A close crop leaves that of a frame. */
        THIN_LINE,
        /** The squares end just where the picture does. */
        FLUSH,
        CUT
    }

    private final BoardPicture picture;
    private final DrawnLines lines;
    private final double thinWeight;

    /** Whether the ends of the rows are looked at. Otherwise it is those of the columns. */
    private final boolean isSideways;

    private OuterEdges(BoardPicture picture, double thinWeight, boolean isSideways) {
        this.picture = picture;
        this.thinWeight = thinWeight;
        this.isSideways = isSideways;
        lines = new DrawnLines(picture);
    }

    static boolean showAWholeBoard(BoardPicture picture) {
        double thinWeight = new DrawnLines(picture).thinWeight();
        return Stream.of(true, false)
                .map(isSideways -> new OuterEdges(picture, thinWeight, isSideways))
                .anyMatch(edges -> {
                    Set<End> ends = EnumSet.of(edges.end(0, -1), edges.end(picture.size() - 1, 1));
                    return !ends.contains(End.CUT) && !ends.equals(EnumSet.of(End.CLOSED, End.FLUSH));
                });
    }

    /** Looks outwards from the outermost squares, which are those of column or row {@code outer}. */
    private End end(int outer, int outwards) {
        Lattice lattice = picture.lattice();
        double pitch = isSideways ? lattice.pitchX() : lattice.pitchY();
        double edge = isSideways ? lattice.x(outer + 0.5 * outwards) : lattice.y(outer + 0.5 * outwards);
        double margin = outwards < 0
                ? edge
                : (isSideways ? picture.pixels().width() : picture.pixels().height()) - edge;
        if (DoubleStream.of(0.1, CLEAR_MARGIN)
                .anyMatch(beyond -> beyond * pitch <= margin && linesGoOnAt(outer + (0.5 + beyond) * outwards))) {
            return End.CUT;
        }
        if (margin >= CLEAR_MARGIN * pitch) {
            return End.CLOSED;
        }
        double frame = frameWeight(outer, outwards, pitch, margin);
        boolean isHeavy = frame > 1.5 * Math.max(DrawnLines.FAINTEST, thinWeight);
        if (Math.abs(margin) <= 2 + pitch / 100) {
            return isHeavy ? End.CLOSED : frame > 2 * DrawnLines.FAINTEST ? End.THIN_LINE : End.FLUSH;
        }
        // A sliver of the next squares is too thin to show their lines, but it has their colours.
        List<Integer> colours = picture.colours();
        List<Integer> outermost = IntStream.range(0, picture.size())
                .mapToObj(line -> colourAt(line, outer + outwards))
                .toList();
        boolean hasColoursOfRegions = outermost.stream().allMatch(colour -> isAmong(colour, colours));
        boolean isClosed = hasColoursOfRegions ? isHeavy && areAlike(colours) : isHeavy || areAlike(outermost);
        return isClosed ? End.CLOSED : End.CUT;
    }

    private boolean linesGoOnAt(double place) {
        double least = Math.max(DrawnLines.FAINTEST, thinWeight / 3);
        int inner = picture.size() - 1;
        return 5
                        * IntStream.range(0, inner)
                                .filter(line -> (isSideways
                                                ? lines.weightAt(line + 0.5, place, false)
                                                : lines.weightAt(place, line + 0.5, true))
                                        > least)
                                .count()
                >= 4L * inner;
    }

    private static boolean isAmong(int colour, List<Integer> colours) {
        return colours.stream().anyMatch(other -> Pixels.difference(colour, other) <= DrawnLines.FAINTEST);
    }

    private static boolean areAlike(List<Integer> colours) {
        return colours.stream().allMatch(colour -> isAmong(colour, colours.subList(0, 1)));
    }

    /** Sums how much the pixels up to the picture's edge differ from the outermost squares, beside the square where they differ least. */
    private double frameWeight(int outer, int outwards, double pitch, double margin) {
        double inside = 0.3;
        return IntStream.range(0, picture.size())
                .map(line -> {
                    int own = brightnessAt(line + inside, outer + inside * outwards);
                    return IntStream.range(
                                    0, (int) Math.round((0.5 - inside) * pitch + margin) + (outwards < 0 ? 1 : 0))
                            .map(step -> Math.abs(
                                    own - brightnessAt(line + inside, outer + (inside + step / pitch) * outwards)))
                            .filter(contrast -> contrast > DrawnLines.FAINTEST)
                            .sum();
                })
                .min()
                .orElseThrow();
    }

    private int brightnessAt(double line, double place) {
        return DrawnLines.brightness(colourAt(line, place));
    }

    private int colourAt(double line, double place) {
        return isSideways ? picture.at(line, place) : picture.at(place, line);
    }
}
