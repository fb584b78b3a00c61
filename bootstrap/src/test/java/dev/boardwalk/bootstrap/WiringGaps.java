package dev.boardwalk.bootstrap;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the games and searches that one module knows and another has no class for. A user would meet those as a crash. */
public final class WiringGaps {
    private WiringGaps() {}

    /** The gaps in the product's wiring after some replacements, as in "GameDisplay of RooksGame". */
    public static List<String> in(Module replacements) {
        MemoryStores stores = new MemoryStores();
        Injector program =
                Guice.createInjector(Modules.override(new BoardwalkModule()).with(replacements, binder -> {
                    binder.bind(SavedGameStore.class).toInstance(stores.games());
                    binder.bind(SavedPuzzleStore.class).toInstance(stores.puzzles());
                    binder.bind(SettingsStore.class).toInstance(stores.settings());
                }));
        Injector ui = program.createChildInjector(new ScreensModule(
                program.getInstance(Plugins.class),
                new LaunchOptions(Language.EN, false, Optional.empty(), ColourDepth.NO_COLOUR, true)));

        List<Class<?>> games = ui.getInstance(GameKinds.class).all().stream()
                .<Class<?>>map(GameKind::boardClass)
                .distinct()
                .toList();
        // The UI plays a puzzle against the clock, which needs no class of the puzzle's own.
        List<Class<?>> gamesOnScreen =
                games.stream().filter(game -> game != PuzzleBoard.class).toList();
        TraceSearch tracing = ui.getInstance(TraceSearch.class);
        List<Class<?>> searches = Stream.concat(
                        ui.getInstance(Strategies.class).all().stream()
                                .map(strategy ->
                                        tracing.queens(QueensProblem.empty(8), StrategyChoice.named(strategy.name()))),
                        Stream.of(MoveOrder.values())
                                .map(order ->
                                        tracing.knight(Board.rectangle(Dimensions.square(8)), new Square(0, 0), order)))
                .<Class<?>>map(search -> search.state().getClass())
                .toList();
        return Stream.of(
                        gaps("GameRules", games, ui.getInstance(new Key<List<GameRules<?>>>() {})),
                        gaps("GameFormat", gamesOnScreen, ui.getInstance(new Key<List<GameFormat<?>>>() {})),
                        gaps("GamePrinter", games, ui.getInstance(new Key<List<GamePrinter<?>>>() {})),
                        gaps("GameDisplay", gamesOnScreen, ui.getInstance(new Key<List<GameDisplay<?>>>() {})),
                        gaps("SearchDisplay", searches, ui.getInstance(new Key<List<SearchDisplay<?>>>() {})))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<String> gaps(String role, List<Class<?>> types, List<? extends Plugin<?>> plugins) {
        return types.stream()
                .filter(type ->
                        plugins.stream().noneMatch(plugin -> plugin.handles().isAssignableFrom(type)))
                .map(type -> role + " of " + type.getSimpleName());
    }
}
