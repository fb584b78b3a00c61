package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.svg.QueensSvg;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes generated puzzles. Text and JSON are written as each puzzle arrives, and SVG as one worksheet at the end. */
public final class PuzzleWriter {
    private final Output out;
    private final Format format;
    private final SquareNotation notation;
    private final Streams streams;
    private final List<QueensSvg.Panel> made = new ArrayList<>();

    public PuzzleWriter(Output out, Format format, SquareNotation notation, Streams streams) {
        this.out = out;
        this.format = format;
        this.notation = notation;
        this.streams = streams;
    }

    public void write(Puzzle puzzle) {
        QueensProblem problem = puzzle.problem();
        if (format == Format.JSON) {
            new JsonLines(out)
                    .begin()
                    .put("id", puzzle.id())
                    .put("n", problem.size())
                    .put("level", puzzle.level().name().toLowerCase(Locale.ROOT))
                    .put("given", problem.given())
                    .put("blocked", problem.blocked())
                    .end();
        } else if (format == Format.TEXT) {
            out.text(made.isEmpty() ? "" : "\n").line(puzzle.id());
            new BoardPainter(out, notation, streams)
                    .paint(square -> problem.given().contains(square)
                            ? BoardPainter.Mark.QUEEN
                            : problem.blocked().contains(square) ? BoardPainter.Mark.BLOCKED : BoardPainter.Mark.EMPTY);
        }
        out.flush();
        made.add(new QueensSvg.Panel(puzzle.id(), problem, Optional.empty()));
    }

    /** Writes the worksheet if the format is SVG, and returns how many puzzles there were. */
    public int finish() {
        if (format == Format.SVG && !made.isEmpty()) {
            QueensSvg.worksheet(out, made);
        }
        return made.size();
    }
}
