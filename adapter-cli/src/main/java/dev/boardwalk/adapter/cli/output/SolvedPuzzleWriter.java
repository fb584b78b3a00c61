package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.svg.PuzzleSvg;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.List;
import java.util.Optional;

/**
 * Writes the results of a command such as {@code regions solve}: each board as it was read, with its level of
 * difficulty and its solution. A board with several solutions is shown with two of them, except in SVG.
 */
public final class SolvedPuzzleWriter {
    private final Output out;
    private final Format format;
    private final PuzzleTypes types;
    private final boolean explain;
    private final Streams streams;
    private final Messages messages;
    private boolean wroteABoard;

    public SolvedPuzzleWriter(
            Output out, Format format, PuzzleTypes types, boolean explain, Streams streams, Messages messages) {
        this.out = out;
        this.format = format;
        this.types = types;
        this.explain = explain;
        this.streams = streams;
        this.messages = messages;
    }

    /** Writes one board, and returns how its search ended. {@code analysis} is empty if the time ran out. */
    public SearchEnding write(PuzzleBoard board, Optional<Analysis> analysis, SquareNotation notation) {
        List<List<Square>> solutions = analysis.map(Analysis::solutions).orElse(List.of());
        SearchEnding ending = analysis.isEmpty()
                ? SearchEnding.GAVE_UP
                : solutions.isEmpty()
                        ? SearchEnding.impossible(Reason.of("exhausted", "puzzle.no-solution"))
                        : SearchEnding.FOUND;
        Optional<AnalysisWriter> details = analysis.map(found -> new AnalysisWriter(found, explain));
        PuzzleType type = types.of(board);
        switch (format) {
            case LINK -> out.line(PuzzleWriter.linkTo(type, board));
            case JSON -> {
                JsonLines json = ending.putInto(new JsonLines(out)
                        .begin()
                        .put("id", type.idOf(board))
                        .put("n", board.size())
                        .putBoard(type, board));
                details.ifPresent(writer -> writer.putInto(json));
                json.end();
            }
            case SVG ->
                PuzzleSvg.board(
                        out, type.idOf(board), board, solutions.isEmpty() ? List.of() : solutions.get(0), notation);
            default -> writeText(board, details, solutions, notation);
        }
        return ending;
    }

    /** The bare board comes first unless a solution shows it anyway. */
    private void writeText(
            PuzzleBoard board,
            Optional<AnalysisWriter> details,
            List<List<Square>> solutions,
            SquareNotation notation) {
        PuzzlePainter painter = new PuzzlePainter(out, notation, streams);
        out.text(wroteABoard ? "\n" : "").line(types.of(board).idOf(board));
        wroteABoard = true;
        if (solutions.isEmpty() || explain) {
            painter.paint(board, List.of());
        }
        details.ifPresent(writer -> writer.writeText(out, messages, notation));
        for (int i = 0; i < solutions.size(); i++) {
            out.text(i == 0 ? "" : "\n");
            painter.paint(board, solutions.get(i));
        }
    }
}
