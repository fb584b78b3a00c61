package dev.boardwalk.adapter.tui.solutions;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.queens.Placement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws the text beside an N-Queens solution: either its rotations and reflections, or its neighbours in the list.
 *
 * <p>The different boards that rotating and reflecting a solution gives are its <em>family</em>, and {@code member} is
 * the index of the one on show.
 */
record SolutionPanel(Appearance appearance, SquareNotation notation) {
    void drawFamily(Canvas panel, List<Map.Entry<Symmetry, Placement>> family, int member, IntConsumer onClick) {
        int y = panel.paragraph(0, appearance.say("solutions.family", family.size()), StyleRole.STRONG);
        int linesEach = panel.height() > 2 * family.size() ? 2 : 1;
        for (int i = 0; i < family.size(); i++, y += linesEach) {
            int clicked = i;
            panel.part(0, y, panel.width(), linesEach).onClick(() -> onClick.accept(clicked));
            String name =
                    appearance.say("symmetry." + family.get(i).getKey().name().toLowerCase(Locale.ROOT));
            panel.write(
                    0,
                    y,
                    (i == member ? appearance.glyphs(Glyph.POINTER) : " ") + " " + name,
                    i == member ? StyleRole.ACCENT : StyleRole.TEXT);
            if (linesEach > 1) {
                panel.write(
                        4,
                        y + 1,
                        truncate(
                                panel.part(4, 0, panel.width(), 1),
                                columns(family.get(i).getValue())),
                        StyleRole.FAINT);
            }
        }
    }

    private String columns(Placement solution) {
        return IntStream.range(0, solution.size())
                .mapToObj(row -> Integer.toString(solution.column(row) + notation.base()))
                .collect(Collectors.joining(" "));
    }

    private static String truncate(Canvas line, String text) {
        return text.length() <= line.width()
                ? text
                : line.part(0, 0, line.width() - 4, 1).wrap(text).get(0) + " ...";
    }

    /** Lists the solutions around the current one. Other lines are cut to fit, but its own wraps and stays whole. */
    void drawList(Canvas panel, SolutionPager pager, long number, LongConsumer onClick) {
        int y = 0;
        for (long other = Math.max(1, number - Math.min(panel.height() / 2 - 1, 30)); y < panel.height(); other++) {
            Optional<Placement> solution = pager.get(other);
            if (solution.isEmpty()) {
                return;
            }
            String text = String.format(Locale.ROOT, "No.%-4d ", other) + columns(solution.get());
            if (other == number) {
                y = panel.paragraph(y, text, StyleRole.SELECTED);
            } else {
                long clicked = other;
                panel.button(0, y++, truncate(panel, text), StyleRole.TEXT, () -> onClick.accept(clicked));
            }
        }
    }
}
