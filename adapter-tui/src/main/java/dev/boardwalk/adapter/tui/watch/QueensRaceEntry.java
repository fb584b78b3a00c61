package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;

/** The home menu's entry for a race between strategies for queens. It first asks which ones are to run. */
public final class QueensRaceEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final TraceSearch traceSearch;
    private final List<SearchDisplay<?>> displays;

    @Inject
    public QueensRaceEntry(
            ScreenHost host, Appearance appearance, TraceSearch traceSearch, List<SearchDisplay<?>> displays) {
        this.host = host;
        this.appearance = appearance;
        this.traceSearch = traceSearch;
        this.displays = displays;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("race-queens");
    }

    @Override
    public Group group() {
        return Group.WATCH;
    }

    @Override
    public Preview preview() {
        return Previews.queensRace();
    }

    @Override
    public void open(String size) {
        QueensProblem problem = QueensProblem.empty(Limit.QUEENS_LIST.parse(size));
        SquareNotation notation = SquareNotation.forQueens(problem.size(), appearance.coords());
        host.open(new ContenderChooser(
                host,
                appearance,
                text(),
                Contender.forQueens(traceSearch, problem),
                chosen -> host.open(new RaceView(
                        host,
                        appearance,
                        traceSearch,
                        displays,
                        new RaceView.Course(text(), problem.dimensions().toString(), notation, chosen)))));
    }
}
