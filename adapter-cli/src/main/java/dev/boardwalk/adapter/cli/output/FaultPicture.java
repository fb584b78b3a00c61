package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Draws the board of a wrong answer as text, to show where a {@code check} command found the fault. */
@FunctionalInterface
public interface FaultPicture {
    void draw(Fault fault);

    /** Returns a picture that marks two queens that attack each other, and the line between them. */
    static FaultPicture ofQueens(Output out, Streams streams) {
        return fault -> {
            Map<Square, BoardPainter.Mark> marks = new HashMap<>();
            Conflict conflict = Conflict.between(
                            fault.squares().get(0), fault.squares().get(1))
                    .orElseThrow();
            conflict.crossed().forEach(square -> marks.put(square, BoardPainter.Mark.along(conflict.line())));
            fault.pieces().forEach(square -> marks.put(square, BoardPainter.Mark.QUEEN));
            marks.put(conflict.attacker(), BoardPainter.Mark.ATTACKER);
            marks.put(conflict.victim(), BoardPainter.Mark.ATTACKED);
            new BoardPainter(out, fault.notation(), streams)
                    .paintWithAxes(square -> marks.getOrDefault(square, BoardPainter.Mark.EMPTY));
        };
    }

    /** Returns a picture that numbers the knight's steps up to the fault, with the squares at fault in brackets. */
    static FaultPicture ofTour(Output out) {
        return fault -> {
            SquareNotation notation = fault.notation();
            Dimensions board = notation.dimensions();
            int width = Output.digits(board.area());
            int margin = Output.digits(board.rows());
            out.spaces(margin);
            for (int col = 0; col < board.cols(); col++) {
                out.spaces(width + 2 - notation.columnLabel(col).length()).text(notation.columnLabel(col));
            }
            for (int row = 0; row < board.rows(); row++) {
                StringBuilder line =
                        new StringBuilder(String.format(Locale.ROOT, "%" + margin + "s ", notation.rowLabel(row)));
                for (int col = 0; col < board.cols(); col++) {
                    int step = fault.pieces().indexOf(new Square(row, col));
                    String unvisited = fault.holes().contains(new Square(row, col)) ? "#" : ".";
                    String cell =
                            fault.squares().contains(new Square(row, col)) ? "[%" + width + "s]" : " %" + width + "s ";
                    line.append(String.format(
                            Locale.ROOT, cell, step < 0 ? unvisited : Integer.toString(step + fault.firstStep())));
                }
                out.newline().text(line.toString().stripTrailing());
            }
            out.newline();
        };
    }
}
