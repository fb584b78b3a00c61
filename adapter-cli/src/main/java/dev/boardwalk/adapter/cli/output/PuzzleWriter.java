package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.svg.Worksheet;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes generated puzzles. Text and JSON are written as each puzzle arrives. The answer key of the text comes at the
 * end, where it spoils nothing, and so does the whole worksheet.
 */
public final class PuzzleWriter {
    private final Output out;
    private final Format format;
    private final SquareNotation notation;
    private final Streams streams;
    private final Messages messages;
    private final List<Worksheet.Entry> made = new ArrayList<>();

    public PuzzleWriter(Output out, Format format, SquareNotation notation, Streams streams, Messages messages) {
        this.out = out;
        this.format = format;
        this.notation = notation;
        this.streams = streams;
        this.messages = messages;
    }

    /** {@code answer} has the queens of the solution, or none if there is to be no answer key. */
    public void write(Puzzle puzzle, List<Square> answer) {
        if (format == Format.JSON) {
            writeJson(puzzle, answer);
        } else if (format == Format.TEXT) {
            out.text(made.isEmpty() ? "" : "\n").line(puzzle.id());
            paint(puzzle.board());
        }
        out.flush();
        made.add(new Worksheet.Entry(puzzle, answer));
    }

    private void writeJson(Puzzle puzzle, List<Square> answer) {
        PuzzleBoard board = puzzle.board();
        JsonLines json = new JsonLines(out).begin().put("id", puzzle.id()).put("n", board.size());
        puzzle.level().ifPresent(level -> json.put("level", Levels.code(level)));
        if (board.hasRegions()) {
            json.putStrings("regions", RegionBoard.of(board).rows());
        } else {
            json.put("given", board.given()).put("blocked", board.blocked());
        }
        puzzle.daily().ifPresent(date -> json.put("date", date.toString()));
        if (!answer.isEmpty()) {
            json.putColumns("queens", answer);
        }
        json.end();
    }

    private void paint(PuzzleBoard board) {
        if (board.hasRegions()) {
            new RegionPainter(out, notation, streams).paint(board, List.of());
        } else {
            new BoardPainter(out, notation, streams)
                    .paint(square -> board.given().contains(square)
                            ? BoardPainter.Mark.QUEEN
                            : board.blocked().contains(square) ? BoardPainter.Mark.BLOCKED : BoardPainter.Mark.EMPTY);
        }
    }

    /** Writes what comes at the end, and returns how many puzzles there were. */
    public int finish() {
        if (format == Format.SVG && !made.isEmpty()) {
            new Worksheet(made, messages, notation).write(out);
        } else if (format == Format.TEXT
                && made.stream().anyMatch(entry -> !entry.answer().isEmpty())) {
            out.newline().line(messages.say("cli.answers.heading"));
            for (int i = 0; i < made.size(); i++) {
                out.number(i + 1)
                        .text(": ")
                        .line(made.get(i).answer().stream()
                                .map(queen -> notation.columnLabel(queen.col()))
                                .collect(Collectors.joining(" ")));
            }
        }
        return made.size();
    }
}
