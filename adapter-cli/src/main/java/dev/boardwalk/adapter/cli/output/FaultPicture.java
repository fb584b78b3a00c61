package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Draws the board of a wrong answer as text, to show where a {@code check} command found the fault. */
@FunctionalInterface
public interface FaultPicture {
    void draw(Fault fault, Output out, Streams streams);

    /** Returns a picture that marks two queens that attack each other, and the line between them. */
    static FaultPicture ofQueens() {
        return (fault, out, streams) -> {
            Map<Square, BoardPainter.Mark> marks = new HashMap<>();
            Clash clash = Clash.onALine(fault.squares().get(0), fault.squares().get(1))
                    .orElseThrow();
            clash.crossed().forEach(square -> marks.put(square, BoardPainter.Mark.along(clash.cause())));
            fault.pieces().forEach(square -> marks.put(square, BoardPainter.Mark.QUEEN));
            marks.put(clash.attacker(), BoardPainter.Mark.ATTACKER);
            marks.put(clash.victim(), BoardPainter.Mark.ATTACKED);
            new BoardPainter(out, fault.notation(), streams)
                    .paintWithAxes(square -> marks.getOrDefault(square, BoardPainter.Mark.EMPTY));
        };
    }

    /** Returns a picture of the puzzle with the answer's queens on it. */
    static FaultPicture ofPuzzle(PuzzleBoard board) {
        return (fault, out, streams) -> new PuzzlePainter(out, fault.notation(), streams).paint(board, fault.pieces());
    }

    /** Returns a picture that numbers the knight's steps up to the fault, with the squares at fault in brackets. */
    static FaultPicture ofTour() {
        return (fault, out, streams) -> {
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
