package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.board.Square;
import java.util.Set;
import java.util.function.Function;

/**
 * Writes each N-Queens solution as a board. In a list, each has its number above it and a blank line below. A list
 * under {@code --distinct} also gives the size of each solution's family, which is the solution with its turns and
 * mirror images.
 */
record BoardWriter(Output out, BoardPainter painter, Set<Square> blocked, boolean numbered) implements SolutionWriter {
    @Override
    public void write(long number, SolveQueens.Solution solution) {
        if (numbered) {
            out.text("No.").number(number);
            solution.family().ifPresent(size -> out.text(" (").number(size).ascii(')'));
            out.newline();
        }
        Function<Square, BoardPainter.Mark> marks =
                square -> solution.placement().hasQueenOn(square)
                        ? BoardPainter.Mark.QUEEN
                        : blocked.contains(square) ? BoardPainter.Mark.BLOCKED : BoardPainter.Mark.EMPTY;
        painter.paint(marks);
        out.text(numbered ? "\n" : "");
    }
}
