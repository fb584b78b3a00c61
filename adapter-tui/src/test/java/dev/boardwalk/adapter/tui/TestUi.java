package dev.boardwalk.adapter.tui;

import static org.mockito.Mockito.mock;

import dev.boardwalk.adapter.tui.count.CountEntry;
import dev.boardwalk.adapter.tui.home.HomeView;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.KnightDisplay;
import dev.boardwalk.adapter.tui.play.KnightGameEntry;
import dev.boardwalk.adapter.tui.play.QueensDisplay;
import dev.boardwalk.adapter.tui.play.QueensGameEntry;
import dev.boardwalk.adapter.tui.play.UnfinishedGames;
import dev.boardwalk.adapter.tui.puzzle.PuzzleEntry;
import dev.boardwalk.adapter.tui.puzzle.PuzzleHistory;
import dev.boardwalk.adapter.tui.puzzle.PuzzleOpener;
import dev.boardwalk.adapter.tui.scores.ScoresEntry;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.settings.SettingsEntry;
import dev.boardwalk.adapter.tui.solutions.SolutionsEntry;
import dev.boardwalk.adapter.tui.start.StartChooser;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.adapter.tui.tour.ShapeEntry;
import dev.boardwalk.adapter.tui.tour.TourEntry;
import dev.boardwalk.adapter.tui.watch.ForwardCheckingDisplay;
import dev.boardwalk.adapter.tui.watch.KnightStackDisplay;
import dev.boardwalk.adapter.tui.watch.LocalSearchDisplay;
import dev.boardwalk.adapter.tui.watch.QueensBacktrackingDisplay;
import dev.boardwalk.adapter.tui.watch.QueensRaceEntry;
import dev.boardwalk.adapter.tui.watch.RaceEntry;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import dev.boardwalk.adapter.tui.watch.WatchKnightEntry;
import dev.boardwalk.adapter.tui.watch.WatchQueensEntry;
import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.play.GameDescriber;
import dev.boardwalk.application.play.RecentGames;
import dev.boardwalk.application.play.Referee;
import dev.boardwalk.application.play.ScoreTable;
import dev.boardwalk.application.play.StoredPreferences;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.puzzle.PuzzleCoach;
import dev.boardwalk.application.puzzle.PuzzleGenerator;
import dev.boardwalk.application.puzzle.RecentPuzzles;
import dev.boardwalk.application.puzzle.TimeKeeper;
import dev.boardwalk.application.solve.BoardOpener;
import dev.boardwalk.application.solve.QueensSolver;
import dev.boardwalk.application.solve.TourFinder;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.testing.RealCounter;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.testing.StandardStrategies;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.trace.SearchTracer;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.slf4j.ILoggerFactory;
import org.slf4j.helpers.NOPLoggerFactory;

/**
 * The UI, wired by hand as the product wires it with Guice. The use cases are the real ones, on stores in memory, until a
 * test puts a mock into one of the fields.
 */
final class TestUi {
    private static final Deadlines DEADLINES = new Deadlines(System::nanoTime);
    private static final Machine MACHINE = new Machine(1, 1 << 28);
    private static final ILoggerFactory NO_LOGS = new NOPLoggerFactory();

    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-01-02T12:00:00Z"), ZoneOffset.UTC);

    LaunchOptions launch = launch(Language.EN, ColourDepth.COLOURS_256, false);
    PlayGame playing = new Referee(StandardGames.CATALOG, DEADLINES, NO_LOGS);
    FindTour touring = new TourFinder(DEADLINES, () -> 7, MACHINE, NO_LOGS);
    GeneratePuzzles generator = new PuzzleGenerator(() -> 1, DEADLINES, () -> CLOCK);
    CountSolutions counting = RealCounter.on(MACHINE);
    MemoryStores stores = new MemoryStores();

    static LaunchOptions launch(Language language, ColourDepth depth, boolean ascii) {
        return new LaunchOptions(language, false, Optional.empty(), depth, ascii);
    }

    static VirtualUser start(Consumer<TestUi> changes) {
        TestUi ui = new TestUi();
        changes.accept(ui);
        return new VirtualUser(terminals -> ui.build().run(terminals, Optional.empty()));
    }

    static VirtualUser start() {
        return start(ui -> {});
    }

    private Tui build() {
        SolveQueens solving = new QueensSolver(System::nanoTime, DEADLINES, MACHINE, NO_LOGS);
        TraceSearch tracing = new SearchTracer(StandardStrategies.CATALOG, () -> 1, DEADLINES);
        HighScores scores = new ScoreTable(stores.scores(), StandardGames.CATALOG.kinds(), () -> CLOCK);

        BackgroundJobs jobs = new BackgroundJobs();
        ScreenStack host = new ScreenStack(jobs);
        CurrentSettings settings = new CurrentSettings(host, new StoredPreferences(stores.settings()), launch);
        Appearance appearance = new Appearance(settings, launch);
        UnfinishedGames unfinished = new UnfinishedGames(host, new RecentGames(stores.games()));
        StartChooser starts = new StartChooser(host, appearance, touring);
        AtomicReference<PuzzleMenu> puzzleMenu = new AtomicReference<>();
        KnightDisplay knight = new KnightDisplay(host, starts, settings);
        GameOpener games = new GameOpener(
                host,
                appearance,
                playing,
                new GameDescriber(StandardGames.CATALOG),
                scores,
                unfinished,
                List.of(new QueensDisplay(settings, puzzleMenu::get), knight));
        PuzzleHistory history = new PuzzleHistory(
                host, new RecentPuzzles(stores.puzzles()), new TimeKeeper(stores.times(), () -> CLOCK));
        PuzzleOpener puzzles = new PuzzleOpener(
                host,
                appearance,
                settings,
                new PuzzleCoach(DEADLINES, () -> CLOCK),
                generator,
                new BoardOpener(mock(BoardReader.class), DEADLINES),
                history,
                games);
        puzzleMenu.set(puzzles);
        List<SearchDisplay<?>> searches = List.of(
                new QueensBacktrackingDisplay(appearance),
                new KnightStackDisplay(appearance),
                new ForwardCheckingDisplay(appearance),
                new LocalSearchDisplay(appearance));
        List<MenuEntry> menu = List.of(
                new QueensGameEntry(games),
                new KnightGameEntry(games, knight),
                new PuzzleEntry.OfQueens(puzzles),
                new PuzzleEntry.OfRegions(puzzles),
                new ShapeEntry(host, appearance, touring, games),
                new WatchQueensEntry(host, appearance, tracing, searches),
                new WatchKnightEntry(host, appearance, starts, tracing, searches),
                new QueensRaceEntry(host, appearance, tracing, searches),
                new RaceEntry(host, appearance, starts, tracing, searches),
                new SolutionsEntry(host, appearance, solving, counting),
                new TourEntry(host, appearance, touring),
                new CountEntry(host, appearance, counting),
                new ScoresEntry(host, appearance, scores, history),
                new SettingsEntry(host, appearance, settings));
        return new Tui(jobs, host, appearance, settings, new HomeView(host, appearance, menu, games, history, puzzles));
    }
}
