package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.Placement;

/**
 * Writes each N-Queens solution as a line of CSV: its number, and the column of the queen in each row. All values are
 * numbers, so none needs quoting. A list under {@code --distinct} also gives the size of each solution's family, which
 * is the solution with its turns and mirror images.
 */
final class CsvSolutionWriter implements SolutionWriter {
    private final Output out;
    private final int base;
    private boolean headerWritten;

    /** {@code base} is the number of the first row and column, which is 0 or 1. */
    CsvSolutionWriter(Output out, int base) {
        this.out = out;
        this.base = base;
    }

    @Override
    public void write(long number, SolveQueens.Solution solution) {
        Placement placement = solution.placement();
        if (!headerWritten) {
            out.text("number");
            for (int row = 0; row < placement.size(); row++) {
                out.text(",row").number((long) row + base);
            }
            out.line(solution.family().isPresent() ? ",family" : "");
            headerWritten = true;
        }
        out.number(number);
        for (int row = 0; row < placement.size(); row++) {
            out.ascii(',').number((long) placement.column(row) + base);
        }
        solution.family().ifPresent(size -> out.ascii(',').number(size));
        out.newline();
    }
}
