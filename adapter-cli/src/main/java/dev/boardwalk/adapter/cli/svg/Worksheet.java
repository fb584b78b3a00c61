package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    private static final int RULES_TOP = MARGIN + TITLE_SIZE + LINE_HEIGHT;
    private static final int A4_HEIGHT = 2970;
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

    /** Writes one picture with all the puzzles, and the key below them. */
    public void writeSvg(Output out) {
        int keyTop = puzzlesTop() + puzzles().height(entries.size());
        int answersTop = keyTop + 3 * LINE_HEIGHT;
        Svg svg = begin(out, (hasKey() ? answersTop + answers().height(entries.size()) : keyTop) + MARGIN);
        drawRules(svg);
        drawBoards(svg, puzzles(), puzzlesTop(), 0, entries.size(), entry -> List.of());
        if (hasKey()) {
            // The dashed line shows where to fold or cut the key off.
            svg.put(
                    "<path d='M0 %dH%d' stroke='#888' stroke-width='3' stroke-dasharray='18 14'/>",
                    keyTop + LINE_HEIGHT / 2, WIDTH);
            svg.text(WIDTH / 2, keyTop + 2L * LINE_HEIGHT, LINE_HEIGHT, messages.say("cli.worksheet.answers"));
            drawBoards(svg, answers(), answersTop, 0, entries.size(), Entry::answer);
        }
        svg.end();
    }

    /** Writes pages of A4. The key begins on a page of its own, after all the puzzles. */
    public void writePdf(Output out) {
        Stream<Consumer<Output>> key = hasKey()
                ? pages(
                        answers(),
                        svg -> svg.text(WIDTH / 2, RULES_TOP, LINE_HEIGHT, messages.say("cli.worksheet.answers")),
                        Entry::answer)
                : Stream.empty();
        PdfPages.write(
                out,
                title(),
                Stream.concat(pages(puzzles(), this::drawRules, entry -> List.of()), key)
                        .toList());
    }

    private Stream<Consumer<Output>> pages(Grid grid, Consumer<Svg> heading, Function<Entry, List<Square>> queens) {
        int perPage = grid.across() * ((A4_HEIGHT - MARGIN - puzzlesTop()) / grid.cellHeight());
        return IntStream.iterate(0, first -> first < entries.size(), first -> first + perPage)
                .mapToObj(first -> page -> {
                    Svg svg = begin(page, A4_HEIGHT);
                    heading.accept(svg);
                    drawBoards(svg, grid, puzzlesTop(), first, Math.min(entries.size(), first + perPage), queens);
                    svg.end();
                });
    }

    private Svg begin(Output out, int height) {
        Svg svg = new Svg(out, title(), WIDTH, height, /* mayBeTall= */ true);
        svg.put("<g fill='%s'><defs>" + QueensSvg.QUEEN_SHAPE + "</defs>", Svg.FOREGROUND);
        svg.text(WIDTH / 2, MARGIN + TITLE_SIZE / 2, TITLE_SIZE, title());
        return svg;
    }

    private String title() {
        Puzzle first = entries.get(0).puzzle();
        return messages.say(
                        "cli.worksheet.title",
                        first.type().title(),
                        first.board().dimensions(),
                        Levels.name(first.level()))
                + first.daily().map(date -> " " + date).orElse("");
    }

    private List<String> rules() {
        return wrap(messages.say(entries.get(0).puzzle().type().rules()));
    }

    private void drawRules(Svg svg) {
        List<String> rules = rules();
        for (int line = 0; line < rules.size(); line++) {
            svg.text(WIDTH / 2, RULES_TOP + (long) line * LINE_HEIGHT, TEXT_SIZE, rules.get(line));
        }
    }

    private int puzzlesTop() {
        return RULES_TOP + rules().size() * LINE_HEIGHT;
    }

    private Grid puzzles() {
        int across = Math.min(2, entries.size());
        int longestId = entries.stream()
                .mapToInt(entry -> entry.puzzle().id().length())
                .max()
                .orElseThrow();
        return new Grid(across, (longestId - 1) / new Grid(across, 0).idLineLength() + 1);
    }

    private Grid answers() {
        return new Grid(entries.size() > 3 ? 4 : 3, 0);
    }

    private boolean hasKey() {
        return !entries.get(0).answer().isEmpty();
    }

    private void drawBoards(Svg svg, Grid grid, int top, int first, int end, Function<Entry, List<Square>> queens) {
        for (int i = first; i < end; i++) {
            Puzzle puzzle = entries.get(i).puzzle();
            svg.put(
                    "<g transform='translate(%d %d)'>",
                    MARGIN + i % grid.across() * grid.cellWidth(),
                    top + (i - first) / grid.across() * grid.cellHeight());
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
