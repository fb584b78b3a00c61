package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.function.Function;

/**
 * Lays out puzzles of one kind and size as a page to print: a title, the rules, the numbered boards with their IDs, and
 * the answer key if there is one. The page is always {@link #WIDTH} units wide, and the boards are scaled to fit.
 */
public final class Worksheet {
    private static final int WIDTH = 2100;
    private static final int MARGIN = 90;
    private static final int TITLE_SIZE = 76;
    private static final int TEXT_SIZE = 40;
    private static final int LINE_HEIGHT = 56;
    private static final int ID_SIZE = 22;
    private static final int ID_LINE_HEIGHT = 28;

    private final List<Entry> entries;
    private final Messages messages;
    private final SquareNotation notation;

    /** A puzzle and the queens of its solution, or none if there is no answer key. */
    public record Entry(Puzzle puzzle, List<Square> answer) {}

    /** How the boards of one part of the page are arranged. Under each is room for some lines of its ID. */
    private record Grid(int across, int idLines) {
        int cellWidth() {
            return (WIDTH - 2 * MARGIN) / across;
        }

        int cellHeight() {
            return LINE_HEIGHT + cellWidth() + (idLines + 1) * ID_LINE_HEIGHT;
        }

        int height(int boards) {
            return (boards + across - 1) / across * cellHeight();
        }

        int idLineLength() {
            return cellWidth() * 3 / 2 / ID_SIZE;
        }
    }

    public Worksheet(List<Entry> entries, Messages messages, SquareNotation notation) {
        this.entries = entries;
        this.messages = messages;
        this.notation = notation;
    }

    public void write(Output out) {
        Puzzle first = entries.get(0).puzzle();
        String title = messages.say(
                        "cli.worksheet.title",
                        first.kind().title(),
                        first.board().dimensions(),
                        Levels.name(first.level()))
                + first.daily().map(date -> "  " + date).orElse("");
        List<String> rules = wrap(messages.say(first.kind().rules()));
        int across = Math.min(2, entries.size());
        int longestId = entries.stream()
                .mapToInt(entry -> entry.puzzle().id().length())
                .max()
                .orElseThrow();
        Grid puzzles = new Grid(across, (longestId - 1) / new Grid(across, 0).idLineLength() + 1);
        Grid answers = new Grid(entries.size() > 3 ? 4 : 3, 0);
        boolean hasKey = !entries.get(0).answer().isEmpty();

        int rulesTop = MARGIN + TITLE_SIZE + LINE_HEIGHT;
        int puzzlesTop = rulesTop + rules.size() * LINE_HEIGHT;
        int keyTop = puzzlesTop + puzzles.height(entries.size());
        int answersTop = keyTop + 3 * LINE_HEIGHT;
        Svg svg = new Svg(
                out,
                title,
                WIDTH,
                (hasKey ? answersTop + answers.height(entries.size()) : keyTop) + MARGIN,
                /* mayBeTall= */ true);
        svg.put("<g fill='%s'><defs>" + QueensSvg.QUEEN_SHAPE + "</defs>", Svg.FOREGROUND);
        svg.text(WIDTH / 2, MARGIN + TITLE_SIZE / 2, TITLE_SIZE, title);
        for (int line = 0; line < rules.size(); line++) {
            svg.text(WIDTH / 2, rulesTop + (long) line * LINE_HEIGHT, TEXT_SIZE, rules.get(line));
        }
        drawBoards(svg, puzzles, puzzlesTop, entry -> List.of());
        if (hasKey) {
            // The dashed line shows where to fold or cut the key off.
            svg.put(
                    "<path d='M0 %dH%d' stroke='#888' stroke-width='3' stroke-dasharray='18 14'/>",
                    keyTop + LINE_HEIGHT / 2, WIDTH);
            svg.text(WIDTH / 2, keyTop + 2L * LINE_HEIGHT, LINE_HEIGHT, messages.say("cli.worksheet.answers"));
            drawBoards(svg, answers, answersTop, Entry::answer);
        }
        svg.end();
    }

    private void drawBoards(Svg svg, Grid grid, int top, Function<Entry, List<Square>> queens) {
        for (int i = 0; i < entries.size(); i++) {
            Puzzle puzzle = entries.get(i).puzzle();
            svg.put(
                    "<g transform='translate(%d %d)'>",
                    MARGIN + i % grid.across() * grid.cellWidth(), top + i / grid.across() * grid.cellHeight());
            svg.text(grid.cellWidth() / 2, LINE_HEIGHT / 2, TEXT_SIZE, messages.say("cli.worksheet.number", i + 1));
            svg.put(
                    "<g transform='translate(0 %d) scale(%.4f) translate(%d %d)'>",
                    LINE_HEIGHT,
                    (double) grid.cellWidth() / (puzzle.board().size() * Svg.SQUARE_SIZE + 2 * Svg.MARGIN),
                    Svg.MARGIN,
                    Svg.MARGIN);
            PuzzleSvg.draw(svg, puzzle.board(), queens.apply(entries.get(i)), notation);
            svg.put("</g>");
            String id = puzzle.id();
            int length = grid.idLineLength();
            for (int line = 0; line < grid.idLines() && line * length < id.length(); line++) {
                svg.text(
                        grid.cellWidth() / 2,
                        LINE_HEIGHT + grid.cellWidth() + (long) line * ID_LINE_HEIGHT,
                        ID_SIZE,
                        id.substring(line * length, Math.min(id.length(), (line + 1) * length)));
            }
            svg.put("</g>");
        }
    }

    /** SVG cannot wrap text, so each sentence gets a line. */
    private static List<String> wrap(String text) {
        return List.of(text.split("(?<=\\. |。)"));
    }
}
