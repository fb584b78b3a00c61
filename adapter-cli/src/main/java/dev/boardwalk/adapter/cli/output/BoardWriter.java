package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.domain.board.Square;
import java.util.function.Function;

/** A solution as its number, its board and a blank line. */
record BoardWriter(Output out, BoardPainter painter, boolean withAxes) implements SolutionWriter {
    @Override
    public void write(Solving.Solution solution) {
        out.text("No.").number(solution.number()).newline();
        Function<Square, BoardPainter.Mark> marks =
                square -> solution.placement().hasQueenOn(square) ? BoardPainter.Mark.QUEEN : BoardPainter.Mark.EMPTY;
        if (withAxes) {
            painter.paintWithAxes(marks);
        } else {
            painter.paintBare(marks);
        }
        out.newline();
    }
}
