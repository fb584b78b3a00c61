package dev.boardwalk.adapter.files.read.screenshot;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The part of a screenshot that a {@link Lattice} covers. A place in it is a row and a column with fractions: (0, 0) is
 * the middle of the first square, and (0, 0.5) is on the line to its right.
 */
record BoardPicture(Pixels pixels, Lattice lattice) {
    /** The places that are sampled along each side of a square, from its middle. */
    private static final double[] SAMPLES = {-0.36, -0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.36};

    private static final double RIM = 0.25;

    int size() {
        return lattice.rows();
    }

    int at(double row, double col) {
        return pixels.at((int) lattice.x(col), (int) lattice.y(row));
    }

    /** The colours of the squares in reading order. */
    List<Integer> colours() {
        return Dimensions.square(size()).squares().map(this::colourOf).toList();
    }

    /** The median red, green and blue near the square's rim, which a few pixels of a mark cannot shift. */
    private int colourOf(Square square) {
        List<Integer> samples = new ArrayList<>();
        for (double down : SAMPLES) {
            for (double across : SAMPLES) {
                if (Math.max(Math.abs(down), Math.abs(across)) > RIM) {
                    samples.add(at(square.row() + down, square.col() + across));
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
}
