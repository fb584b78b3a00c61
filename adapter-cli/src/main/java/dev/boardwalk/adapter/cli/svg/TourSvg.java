package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.Tour;
import java.util.Locale;
import java.util.Set;

/** Draws a tour as a path whose colour runs from start to end. */
public final class TourSvg {
    /** From deep blue to amber. They grow lighter too, so the order survives in grey. */
    private static final int[] COLOURS = {0x1f2a8c, 0x6a2c9c, 0xb5307f, 0xe2553f, 0xeda012};

    private static final int MOST_SHADES = 256;
    private static final int MOST_POINTS_A_LINE = 20_000;
    private static final int LONGEST_NUMBERED = 31;

    private TourSvg() {}

    public static void draw(Output out, Tour tour, Set<Square> blocked, boolean closed, SquareNotation notation) {
        Svg svg = Svg.ofBoard(out, "A knight's tour of " + tour.dimensions(), tour.dimensions());
        svg.squares(tour.dimensions(), "#fbf8f2", "#ebe4d6");
        svg.blocked(blocked, "#6b625a");
        svg.axes(notation);
        boolean numbered = tour.dimensions().longSide() <= LONGEST_NUMBERED;
        svg.put("<g fill='none' stroke-width='%d' stroke-linecap='round' stroke-linejoin='round'>", numbered ? 7 : 20);
        path(svg, tour);
        if (closed) {
            svg.put(
                    "<path d='M%d %dL%d %d' stroke='%s' stroke-dasharray='2 14'/>",
                    Svg.centre(tour.end().col()),
                    Svg.centre(tour.end().row()),
                    Svg.centre(tour.start().col()),
                    Svg.centre(tour.start().row()),
                    Svg.INK);
        }
        svg.put("</g>");
        if (numbered) {
            numbers(svg, tour);
        } else {
            disc(svg, tour.start(), 45, colour(0, 1), "#fff");
            disc(svg, tour.end(), 45, colour(1, 1), "#fff");
        }
        svg.end();
    }

    private static void path(Svg svg, Tour tour) {
        int moves = tour.length() - 1;
        int stretch = Math.max(1, Math.min(MOST_POINTS_A_LINE, moves / MOST_SHADES));
        Square at = tour.start();
        for (int from = 0; from < moves; from += stretch) {
            StringBuilder steps = new StringBuilder("M" + Svg.centre(at.col()) + " " + Svg.centre(at.row()) + "l");
            for (int move = from; move < Math.min(moves, from + stretch); move++) {
                int direction = tour.direction(move);
                steps.append(' ')
                        .append(Jumps.right(direction) * Svg.UNIT)
                        .append(' ')
                        .append(Jumps.down(direction) * Svg.UNIT);
                at = Jumps.from(at, direction);
            }
            svg.put("<path d='%s' stroke='%s'/>", steps, colour(from, moves));
        }
    }

    /** The two ends are filled, and the steps between are rings. */
    private static void numbers(Svg svg, Tour tour) {
        int step = 0;
        int digits = Output.digits(tour.length());
        for (Square square : tour) {
            String colour = colour(step, tour.length() - 1);
            boolean end = step == 0 || step == tour.length() - 1;
            disc(svg, square, digits > 2 ? 29 : 24, end ? colour : "#fff", colour);
            svg.put("<g fill='%s'>", step == 0 ? "#fff" : Svg.INK);
            svg.text(Svg.centre(square.col()), Svg.centre(square.row()), 26, Integer.toString(++step));
            svg.put("</g>");
        }
    }

    private static void disc(Svg svg, Square square, int radius, String fill, String stroke) {
        svg.put(
                "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='%s' stroke-width='4'/>",
                Svg.centre(square.col()), Svg.centre(square.row()), radius, fill, stroke);
    }

    private static String colour(int step, int steps) {
        double place = (double) step / Math.max(1, steps) * (COLOURS.length - 1);
        int below = Math.min(COLOURS.length - 2, (int) place);
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = COLOURS[below] >> shift & 0xFF;
            int to = COLOURS[below + 1] >> shift & 0xFF;
            mixed |= (int) Math.round(from + (to - from) * (place - below)) << shift;
        }
        return String.format(Locale.ROOT, "#%06x", mixed);
    }
}
