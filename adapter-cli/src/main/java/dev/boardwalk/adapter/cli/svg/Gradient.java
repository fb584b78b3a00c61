package dev.boardwalk.adapter.cli.svg;

import java.util.Locale;

/**
 * Picks a colour from a scale that blends from one given colour, called a stop, to the next. For example, the share 0.5
 * of the way from black to white is {@code #808080}. The pictures of tours and the heat maps use it.
 */
final class Gradient {
    private Gradient() {}

    /** The colour that lies a share of the way, from 0 to 1, along evenly spaced stops of the form {@code 0xRRGGBB}. */
    static String at(int[] stops, double share) {
        double position = share * (stops.length - 1);
        int below = Math.min(stops.length - 2, (int) position);
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = stops[below] >> shift & 0xFF;
            int to = stops[below + 1] >> shift & 0xFF;
            mixed |= (int) Math.round(from + (to - from) * (position - below)) << shift;
        }
        return String.format(Locale.ROOT, "#%06x", mixed);
    }
}
