package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws the board of a region puzzle as text. Such a board is divided into coloured regions, each of which needs one
 * queen. Each square shows its region's letter, and on a terminal also its colour. A queen is in brackets, as
 * {@code [B]}. Of two queens that clash, the attacker is {@code (B)} and the other is {@code !B!}.
 */
public final class RegionPainter {
    private final Output out;
    private final SquareNotation notation;
    private final Streams streams;

    public RegionPainter(Output out, SquareNotation notation, Streams streams) {
        this.out = out;
        this.notation = notation;
        this.streams = streams;
    }

    /** The rows of any board that has regions, with a letter for each square. */
    public static List<String> letters(PuzzleBoard board) {
        return IntStream.range(0, board.size())
                .mapToObj(row -> IntStream.range(0, board.size())
                        .mapToObj(col -> RegionBoard.letter(board.regionOf(new Square(row, col))))
                        .collect(Collectors.joining()))
                .toList();
    }

    /** Draws the board with some queens. Only a terminal gets axes, so that programs can read the squares back. */
    public void paint(PuzzleBoard board, List<Square> queens) {
        Function<Square, BoardPainter.Mark> marks =
                square -> queens.contains(square) ? BoardPainter.Mark.QUEEN : BoardPainter.Mark.EMPTY;
        if (streams.outKind() == Streams.Kind.TERMINAL) {
            paintWithAxes(board, marks);
            return;
        }
        if (queens.isEmpty()) {
            letters(board).forEach(line -> out.line(String.join(" ", line.split("", board.size()))));
            return;
        }
        Optional<RegionColours> colours = coloursOf(board);
        for (int row = 0; row < board.size(); row++) {
            out.line(row(board, colours, row, marks));
        }
    }

    public void paintWithAxes(PuzzleBoard board, Function<Square, BoardPainter.Mark> marks) {
        int margin = Output.digits(board.size());
        out.spaces(margin);
        for (int col = 0; col < board.size(); col++) {
            out.spaces(3 - notation.columnLabel(col).length()).text(notation.columnLabel(col));
        }
        out.newline();
        Optional<RegionColours> colours = coloursOf(board);
        for (int row = 0; row < board.size(); row++) {
            String label = notation.rowLabel(row);
            out.spaces(margin - label.length()).text(label).ascii(' ').line(row(board, colours, row, marks));
        }
    }

    private Optional<RegionColours> coloursOf(PuzzleBoard board) {
        return streams.takesColour() ? Optional.of(new RegionColours(board)) : Optional.empty();
    }

    private String row(
            PuzzleBoard board, Optional<RegionColours> colours, int row, Function<Square, BoardPainter.Mark> marks) {
        StringBuilder text = new StringBuilder();
        for (int col = 0; col < board.size(); col++) {
            int region = board.regionOf(new Square(row, col));
            BoardPainter.Mark mark = marks.apply(new Square(row, col));
            String brackets = switch (mark) {
                case QUEEN -> "[]";
                case ATTACKER -> "()";
                case ATTACKED -> "!!";
                default -> "  ";
            };
            boolean piece = mark != BoardPainter.Mark.EMPTY
                    && streams.takesColour()
                    && streams.charset().equals(UTF_8);
            text.append(colours.map(all -> "\033[38;5;16;48;5;" + all.paletteIndex(region) + "m")
                            .orElse(""))
                    .append(brackets.charAt(0))
                    .append(piece ? "♛" : RegionBoard.letter(region))
                    .append(brackets.charAt(1));
        }
        return streams.takesColour() ? text + "\033[0m" : text.toString().stripTrailing();
    }
}
