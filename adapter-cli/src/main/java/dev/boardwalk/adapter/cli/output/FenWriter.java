package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.port.in.SolveQueens;

/**
 * Writes each solution of eight queens in Forsyth-Edwards Notation (FEN), which chess programs read. A row such as
 * {@code 2Q5} means two empty squares, a white queen and five empty squares.
 */
record FenWriter(Output out) implements SolutionWriter {
    private static final int SIZE = 8;

    static FenWriter of(Output out, int size) {
        if (size != SIZE) {
            throw new BadInputException("cli.fen-size", size);
        }
        return new FenWriter(out);
    }

    @Override
    public void write(long number, SolveQueens.Solution solution) {
        for (int row = 0; row < SIZE; row++) {
            int col = solution.placement().column(row);
            out.text(emptyRun(col) + "Q" + emptyRun(SIZE - 1 - col)).ascii(row + 1 < SIZE ? '/' : ' ');
        }
        out.line("w - - 0 1");
    }

    private static String emptyRun(int squares) {
        return squares == 0 ? "" : Integer.toString(squares);
    }
}
