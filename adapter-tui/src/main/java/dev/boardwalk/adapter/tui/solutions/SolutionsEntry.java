package dev.boardwalk.adapter.tui.solutions;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.SolveQueens;
import jakarta.inject.Inject;

/** The home menu's entry that opens the screen for paging through the solutions of N-Queens. */
public final class SolutionsEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final SolveQueens solveQueens;
    private final CountSolutions countSolutions;

    @Inject
    public SolutionsEntry(
            ScreenHost host, Appearance appearance, SolveQueens solveQueens, CountSolutions countSolutions) {
        this.host = host;
        this.appearance = appearance;
        this.solveQueens = solveQueens;
        this.countSolutions = countSolutions;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("solutions");
    }

    @Override
    public Group group() {
        return Group.SOLVE;
    }

    @Override
    public Preview preview() {
        return Previews.solution();
    }

    @Override
    public void open(String size) {
        int side = Limit.QUEENS_LIST.parse(size);
        host.open(new SolutionsView(
                host,
                appearance,
                side,
                distinct -> new SolutionPager(host, solveQueens, countSolutions, side, distinct)));
    }
}
