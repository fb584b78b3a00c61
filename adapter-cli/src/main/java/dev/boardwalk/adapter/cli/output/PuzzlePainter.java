package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Draws the board of any puzzle as text. Squares show their regions, and are chequered if they have none. */
public final class PuzzlePainter {
    private final BoardPainter chequered;
    private final RegionPainter coloured;

    public PuzzlePainter(Output out, SquareNotation notation, Streams streams) {
        chequered = new BoardPainter(out, notation, streams);
        coloured = new RegionPainter(out, notation, streams);
    }

    /** Draws the board with some queens. Only a terminal gets axes, so that programs can read the squares back. */
    public void paint(PuzzleBoard board, List<Square> queens) {
        if (board.regions().isEmpty()) {
            chequered.paint(marks(board, queens, List.of()));
        } else {
            coloured.paint(board, queens);
        }
    }

    /** Draws a game's board, with axes and with its clashes marked. */
    public void paintWithAxes(PuzzleBoard board, List<Square> queens, List<Clash> clashes) {
        if (board.regions().isEmpty()) {
            chequered.paintWithAxes(marks(board, queens, clashes));
        } else {
            coloured.paintWithAxes(board, marks(board, queens, clashes));
        }
    }

    private static Function<Square, BoardPainter.Mark> marks(
            PuzzleBoard board, List<Square> queens, List<Clash> clashes) {
        Map<Square, BoardPainter.Mark> marks = new HashMap<>();
        board.blocked().forEach(square -> marks.put(square, BoardPainter.Mark.BLOCKED));
        board.given().forEach(square -> marks.put(square, BoardPainter.Mark.QUEEN));
        queens.forEach(square -> marks.put(square, BoardPainter.Mark.QUEEN));
        clashes.forEach(clash -> marks.put(clash.attacker(), BoardPainter.Mark.ATTACKER));
        clashes.forEach(clash -> marks.put(clash.victim(), BoardPainter.Mark.ATTACKED));
        return square -> marks.getOrDefault(square, BoardPainter.Mark.EMPTY);
    }
}
