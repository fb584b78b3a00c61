package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.Placement;

/**
 * Writes each N-Queens solution on one line, as the column of the queen in each row: {@code 2 4 1 3}. If
 * {@code numbered}, the line begins with the solution's number, such as {@code No.1}. A list under {@code --distinct}
 * also gives the size of each solution's family, which is the solution with its turns and mirror images.
 *
 * @param base the number of the first column, which is 0 or 1
 */
record ColumnsWriter(Output out, int base, boolean numbered) implements SolutionWriter {
    private static final int NUMBER_WIDTH = 5;

    @Override
    public void write(long number, SolveQueens.Solution solution) {
        if (numbered) {
            out.text("No.").number(number).spaces(Math.max(1, NUMBER_WIDTH - Output.digits(number)));
        }
        Placement placement = solution.placement();
        for (int row = 0; row < placement.size(); row++) {
            out.spaces(row > 0 ? 1 : 0).number((long) placement.column(row) + base);
        }
        if (numbered && solution.family().isPresent()) {
            out.text(" (").number(solution.family().getAsInt()).ascii(')');
        }
        out.newline();
    }
}
