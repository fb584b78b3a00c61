package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Tour;

/** Writes a knight's tour as a grid of step numbers, a list of squares, a string of move directions, or CSV. */
public final class TourWriter {
    private static final int MOVES_PER_LINE = 100;
    private static final int GRID_CHUNKS = 8;
    private static final int SMALLEST_CHUNK = 10_000;

    private final Output out;
    private final SquareNotation notation;

    public TourWriter(Output out, SquareNotation notation) {
        this.out = out;
        this.notation = notation;
    }

    public void write(Format format, Tour tour) {
        switch (format) {
            case GRID -> writeGrid(tour);
            case PATH -> tour.forEach(square -> out.line(notation.name(square)));
            case MOVES -> writeMoves(tour);
            case CSV -> writeCsv(tour);
            default -> throw new IllegalArgumentException("Tours have no format " + format);
        }
    }

    /**
     * Writes each square's step number. The numbers are worked out for an eighth of the board at a time, so that they
     * take less memory than building the tour did.
     */
    private void writeGrid(Tour tour) {
        int area = (int) tour.dimensions().area();
        int chunkSize = Math.max(SMALLEST_CHUNK, area / GRID_CHUNKS + 1);
        for (int from = 0; from < area; from += chunkSize) {
            writeGridChunk(tour, from, tour.stepNumbers(from, Math.min(chunkSize, area - from)));
        }
    }

    private void writeGridChunk(Tour tour, int from, int[] steps) {
        int width = Output.digits(tour.length());
        int cols = tour.dimensions().cols();
        for (int index = 0; index < steps.length; index++) {
            out.spaces(width - Output.digits(steps[index]));
            if (steps[index] == 0) {
                out.ascii('#');
            } else {
                out.number(steps[index]);
            }
            out.ascii((from + index + 1) % cols == 0 ? '\n' : ' ');
        }
    }

    /**
     * Writes a line with the size of the board and the start, and then a digit for each move. Direction 0 is two up and
     * one right, and 1 to 7 follow clockwise.
     */
    private void writeMoves(Tour tour) {
        out.number(tour.dimensions().rows())
                .ascii(' ')
                .number(tour.dimensions().cols())
                .ascii(' ');
        out.number(tour.start().row()).ascii(' ').number(tour.start().col()).newline();
        int moves = tour.length() - 1;
        for (int from = 0; from < moves; from += MOVES_PER_LINE) {
            writeDirections(tour, from, Math.min(moves, from + MOVES_PER_LINE));
        }
    }

    private void writeDirections(Tour tour, int from, int to) {
        for (int move = from; move < to; move++) {
            out.ascii((char) ('0' + tour.direction(move)));
        }
        out.newline();
    }

    private void writeCsv(Tour tour) {
        out.line("step,row,col");
        writeCsvRows("", tour);
    }

    /** Writes a row for each step, with {@code prefix} before it. */
    void writeCsvRows(String prefix, Tour tour) {
        int step = 0;
        for (Square square : tour) {
            out.text(prefix)
                    .number(++step)
                    .ascii(',')
                    .number(square.row())
                    .ascii(',')
                    .number(square.col())
                    .newline();
        }
    }
}
