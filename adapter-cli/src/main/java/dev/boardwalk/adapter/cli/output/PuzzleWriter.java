package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.svg.Worksheet;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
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
        } else if (format == Format.LINK) {
            out.line(linkTo(puzzle.type(), puzzle.board()));
        } else if (format == Format.TEXT) {
            out.text(made.isEmpty() ? "" : "\n").line(puzzle.id());
            new PuzzlePainter(out, notation, streams).paint(puzzle.board(), List.of());
        }
        out.flush();
        made.add(new Worksheet.Entry(puzzle, answer));
    }

    static String linkTo(PuzzleType type, PuzzleBoard board) {
        return type.linkTo(board).orElseThrow(() -> new BadInputException("cli.regions.no-link"));
    }

    private void writeJson(Puzzle puzzle, List<Square> answer) {
        PuzzleBoard board = puzzle.board();
        JsonLines json = new JsonLines(out).begin().put("id", puzzle.id()).put("n", board.size());
        puzzle.level().ifPresent(level -> json.put("level", Levels.code(level)));
        json.putBoard(puzzle.type(), board);
        puzzle.daily().ifPresent(date -> json.put("date", date.toString()));
        if (!answer.isEmpty()) {
            json.putSolution("queens", "squares", answer);
        }
        json.end();
    }

    /** Writes what comes at the end, and returns how many puzzles there were. */
    public int finish() {
        if (format == Format.SVG && !made.isEmpty()) {
            new Worksheet(made, messages, notation).writeSvg(out);
        } else if (format == Format.PDF && !made.isEmpty()) {
            new Worksheet(made, messages, notation).writePdf(out);
        } else if (format == Format.TEXT
                && made.stream().anyMatch(entry -> !entry.answer().isEmpty())) {
            out.newline().line(messages.say("cli.answers.heading"));
            for (int i = 0; i < made.size(); i++) {
                out.number(i + 1).text(": ").line(columnsByRow(made.get(i).answer()));
            }
        }
        return made.size();
    }

    /** The queens' columns from the top row down. Those of one row are joined by commas. */
    private String columnsByRow(List<Square> queens) {
        return String.join(
                " ",
                queens.stream()
                        .collect(Collectors.groupingBy(
                                Square::row,
                                TreeMap::new,
                                Collectors.mapping(
                                        queen -> notation.columnLabel(queen.col()), Collectors.joining(","))))
                        .values());
    }
}
