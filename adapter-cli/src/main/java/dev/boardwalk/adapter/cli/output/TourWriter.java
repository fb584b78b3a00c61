package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.knight.Tour;

/** Writes a tour in the formats that hold nothing but the tour. */
public final class TourWriter {
    private final Output out;
    private final SquareNotation notation;

    public TourWriter(Output out, SquareNotation notation) {
        this.out = out;
        this.notation = notation;
    }

    public void write(Format format, Tour tour) {
        switch (format) {
            case GRID -> grid(tour);
            case PATH -> tour.forEach(square -> out.line(notation.name(square)));
            default -> throw new IllegalArgumentException("Tours have no format " + format);
        }
    }

    private void grid(Tour tour) {
        int[] steps = tour.stepNumbers();
        int width = Output.digits(tour.length());
        int cols = tour.board().cols();
        for (int index = 0; index < steps.length; index++) {
            out.spaces(width - Output.digits(steps[index])).number(steps[index]);
            out.ascii((index + 1) % cols == 0 ? '\n' : ' ');
        }
    }
}
