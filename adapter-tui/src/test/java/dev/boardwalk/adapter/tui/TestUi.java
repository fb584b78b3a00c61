package dev.boardwalk.adapter.tui;

import static org.mockito.Mockito.mock;

import dev.boardwalk.adapter.tui.home.HomeView;
import dev.boardwalk.adapter.tui.home.PlayEntries;
import dev.boardwalk.adapter.tui.home.ToolEntries;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.KnightDisplay;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.play.QueensDisplay;
import dev.boardwalk.adapter.tui.puzzle.PuzzleOpener;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.start.StartChooser;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.adapter.tui.watch.ForwardCheckingDisplay;
import dev.boardwalk.adapter.tui.watch.KnightStackDisplay;
import dev.boardwalk.adapter.tui.watch.LocalSearchDisplay;
import dev.boardwalk.adapter.tui.watch.QueensBacktrackingDisplay;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import dev.boardwalk.adapter.tui.watch.WatchEntries;
import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.play.RecentGames;
import dev.boardwalk.application.play.ScoreTable;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.BoardReader;
import dev.boardwalk.application.puzzle.PuzzleGenerator;
import dev.boardwalk.application.puzzle.PuzzleSolver;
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
    PlayGame playing = StandardGames.referee(System::nanoTime, CLOCK);
    FindTours touring = new TourFinder(DEADLINES, System::nanoTime, () -> 7, MACHINE, NO_LOGS);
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
        SolveQueens solving = new QueensSolver(
                () -> StandardStrategies.CATALOG,
                () -> mock(SolvePuzzles.class),
                () -> 1,
                System::nanoTime,
                DEADLINES,
                MACHINE,
                NO_LOGS);
        TraceSearch tracing = new SearchTracer(StandardStrategies.CATALOG, () -> 1, DEADLINES);
        HighScores scores = new ScoreTable(stores.scores(), stores.times(), StandardGames.CATALOG.kinds(), () -> CLOCK);

        BackgroundJobs jobs = new BackgroundJobs();
        ScreenStack host = new ScreenStack(jobs);
        CurrentSettings settings = new CurrentSettings(host, stores.settings(), launch);
        Appearance appearance = new Appearance(settings, launch);
        Progress progress = new Progress(host, new RecentGames(stores.games(), stores.puzzles()), scores);
        StartChooser starts = new StartChooser(host, appearance, touring);
        AtomicReference<PuzzleMenu> puzzleMenu = new AtomicReference<>();
        KnightDisplay knight = new KnightDisplay(host, starts, settings);
        GameOpener games = new GameOpener(
                host,
                appearance,
                settings,
                playing,
                progress,
                List.of(new QueensDisplay(settings, StandardGames.TYPES, puzzleMenu::get), knight),
                puzzleMenu::get);
        PuzzleOpener puzzles = new PuzzleOpener(
                host,
                appearance,
                generator,
                new BoardOpener(
                        mock(BoardReader.class, call -> {
                            throw new BadInputException("regions.none");
                        }),
                        StandardGames.TYPES,
                        DEADLINES),
                new PuzzleSolver(DEADLINES, MACHINE, StandardGames.TYPES),
                progress,
                games,
                StandardGames.TYPES);
        puzzleMenu.set(puzzles);
        List<SearchDisplay<?>> searches = List.of(
                new QueensBacktrackingDisplay(appearance),
                new KnightStackDisplay(appearance),
                new ForwardCheckingDisplay(appearance),
                new LocalSearchDisplay(appearance));
        List<MenuEntries> menu = List.of(
                new PlayEntries(host, appearance, games, knight, StandardGames.TYPES, puzzles, touring),
                new WatchEntries(host, appearance, starts, tracing, StandardStrategies.ALL, searches),
                new ToolEntries(host, appearance, solving, counting, touring, scores, progress, settings));
        return new Tui(
                jobs,
                host,
                appearance,
                settings,
                new HomeView(host, appearance, menu, games, progress, puzzles, StandardGames.TYPES));
    }
}
