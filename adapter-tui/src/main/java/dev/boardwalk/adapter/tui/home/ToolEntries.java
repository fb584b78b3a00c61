package dev.boardwalk.adapter.tui.home;

import dev.boardwalk.adapter.tui.count.CountView;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.scores.ScoresView;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.settings.SettingsView;
import dev.boardwalk.adapter.tui.solutions.SolutionPager;
import dev.boardwalk.adapter.tui.solutions.SolutionsView;
import dev.boardwalk.adapter.tui.tour.TourView;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.SolveQueens;
import jakarta.inject.Inject;
import java.util.List;

/** The home menu's solvers, the scores and the settings. */
public final class ToolEntries implements MenuEntries {

    private final ScreenHost host;
    private final Appearance appearance;
    private final SolveQueens solveQueens;
    private final CountSolutions countSolutions;
    private final FindTours findTours;
    private final HighScores scores;
    private final Progress progress;
    private final CurrentSettings settings;

    @Inject
    public ToolEntries(
            ScreenHost host,
            Appearance appearance,
            SolveQueens solveQueens,
            CountSolutions countSolutions,
            FindTours findTours,
            HighScores scores,
            Progress progress,
            CurrentSettings settings) {
        this.host = host;
        this.appearance = appearance;
        this.solveQueens = solveQueens;
        this.countSolutions = countSolutions;
        this.findTours = findTours;
        this.scores = scores;
        this.progress = progress;
        this.settings = settings;
    }

    @Override
    public List<MenuEntry> list() {
        return List.of(
                new MenuEntry(MenuEntry.Group.SOLVE, "solutions", Previews::solution, this::showSolutions),
                new MenuEntry(
                        MenuEntry.Group.SOLVE,
                        "tour",
                        Previews::tour,
                        size -> host.open(new TourView(host, appearance, findTours, Sizes.parse(size)))),
                new MenuEntry(
                        MenuEntry.Group.SOLVE,
                        "count",
                        Previews::counts,
                        size -> host.open(new CountView(host, appearance, countSolutions, Sizes.parse(size)))),
                new MenuEntry(
                        MenuEntry.Group.MORE,
                        "scores",
                        Previews::winners,
                        size -> host.open(new ScoresView(host, appearance, scores, progress.times()))),
                new MenuEntry(
                        MenuEntry.Group.MORE,
                        "settings",
                        Previews::pieces,
                        size -> host.open(new SettingsView(appearance, settings))));
    }

    private void showSolutions(String size) {
        int side = Limit.QUEENS_LIST.parse(size);
        host.open(new SolutionsView(
                host,
                appearance,
                side,
                distinct -> new SolutionPager(host, solveQueens, countSolutions, side, distinct)));
    }
}
