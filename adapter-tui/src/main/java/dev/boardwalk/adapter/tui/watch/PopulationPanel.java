package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.trace.LocalSearchState;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.queens.Placement;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * Shows a genetic algorithm's fittest boards as strings of columns, and the crossover that made the best.
 *
 * <p>It is part of the watch screen for N-Queens. A board is written as the column of each row's queen. A child takes
 * the rows before the <em>cut</em> from one parent and the rest from the other, so 24|31 and 31|13 give 24|13. A
 * mutation may then move one of its queens.
 */
record PopulationPanel(Canvas panel, Messages messages, SquareNotation notation) {
    private static final int LABEL_WIDTH = 9;

    /** Returns how many lines it took. */
    int draw(LocalSearchState.Generation generation) {
        int y = 0;
        if (generation.crossover().isPresent()) {
            LocalSearchState.Crossover birth = generation.crossover().get();
            drawBreeding(
                    y++,
                    "watch.parent",
                    birth.firstParent(),
                    birth.cut(),
                    row -> row < birth.cut() ? StyleRole.ACCENT : StyleRole.FAINT);
            drawBreeding(
                    y++,
                    "watch.parent",
                    birth.secondParent(),
                    birth.cut(),
                    row -> row < birth.cut() ? StyleRole.FAINT : StyleRole.GOOD);
            drawBreeding(
                    y++,
                    "watch.child",
                    generation.fittest().get(0).board(),
                    birth.cut(),
                    row -> birth.mutatedRow().equals(OptionalInt.of(row))
                            ? StyleRole.SELECTED
                            : row < birth.cut() ? StyleRole.ACCENT : StyleRole.GOOD);
        }
        panel.write(0, y++, messages.say("watch.fittest", generation.size()), StyleRole.STRONG);
        for (LocalSearchState.Member member : generation.fittest().stream()
                .limit(Math.max(0, panel.height() - y))
                .toList()) {
            panel.write(0, y, Long.toString(member.fitness()), StyleRole.FAINT);
            drawColumns(y++, member.board(), -1, row -> StyleRole.TEXT);
        }
        return y;
    }

    private void drawBreeding(int y, String label, Placement board, int cut, IntFunction<StyleRole> roleOfRow) {
        panel.write(0, y, messages.say(label), StyleRole.FAINT);
        drawColumns(y, board, cut, roleOfRow);
    }

    /** A bar stands at the cut. Columns of one character need no spaces between them. */
    private void drawColumns(int y, Placement board, int cut, IntFunction<StyleRole> roleOfRow) {
        int width = notation.columnLabel(board.size() - 1).length();
        int x = LABEL_WIDTH;
        for (int row = 0; row < board.size(); row++) {
            x = panel.write(x, y, row == cut ? "|" : width > 1 && row > 0 ? " " : "", StyleRole.STRONG);
            String column = notation.columnLabel(board.column(row));
            x = panel.write(x + width - column.length(), y, column, roleOfRow.apply(row));
        }
    }
}
