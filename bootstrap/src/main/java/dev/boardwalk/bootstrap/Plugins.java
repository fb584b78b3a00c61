package dev.boardwalk.bootstrap;

import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.cli.play.KnightPrinter;
import dev.boardwalk.adapter.cli.play.PuzzlePrinter;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.files.store.KnightGameFormat;
import dev.boardwalk.adapter.files.store.QueensGameFormat;
import dev.boardwalk.adapter.tui.home.PlayEntries;
import dev.boardwalk.adapter.tui.home.ToolEntries;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.play.KnightDisplay;
import dev.boardwalk.adapter.tui.play.QueensDisplay;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.watch.ForwardCheckingDisplay;
import dev.boardwalk.adapter.tui.watch.KnightStackDisplay;
import dev.boardwalk.adapter.tui.watch.LocalSearchDisplay;
import dev.boardwalk.adapter.tui.watch.QueensBacktrackingDisplay;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import dev.boardwalk.adapter.tui.watch.WatchEntries;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.play.KnightRules;
import dev.boardwalk.application.play.PuzzleRules;
import dev.boardwalk.application.play.QueensRules;
import dev.boardwalk.application.puzzle.QueensPuzzles;
import dev.boardwalk.application.puzzle.RegionPuzzles;
import dev.boardwalk.application.trace.BacktrackingStrategy;
import dev.boardwalk.application.trace.ForwardCheckingStrategy;
import dev.boardwalk.application.trace.LocalStrategy;
import dev.boardwalk.application.trace.QueensStrategy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The one place where puzzles, games, searches and screens are registered. Each class is listed under its role, which
 * is the interface that shared code knows it by. A test adds its own by binding {@code Plugins.standard().with(...)}.
 *
 * <p>Guice's multibinders would do the same, but they add 16 ms to every start.
 */
public final class Plugins {
    private final Map<Class<?>, List<Class<?>>> classesByRole;

    private Plugins(Map<Class<?>, List<Class<?>>> classesByRole) {
        this.classesByRole = classesByRole;
    }

    /**
     * Returns Boardwalk's own plugins. Their order here is the order in the table of scores, in the list of strategies
     * and in the menu. A game takes the first class in each role that handles its board.
     */
    public static Plugins standard() {
        return new Plugins(Map.of())
                .with(PuzzleType.class, QueensPuzzles.class)
                .with(PuzzleType.class, RegionPuzzles.OneStar.class)
                .with(PuzzleType.class, RegionPuzzles.TwoStars.class)
                .with(PuzzleType.class, RegionPuzzles.ThreeStars.class)
                .with(GameRules.class, QueensRules.class)
                .with(GameFormat.class, QueensGameFormat.class)
                .with(GameDisplay.class, QueensDisplay.class)
                .with(GameRules.class, PuzzleRules.class)
                .with(GamePrinter.class, PuzzlePrinter.class)
                .with(GameRules.class, KnightRules.class)
                .with(GameFormat.class, KnightGameFormat.class)
                .with(GamePrinter.class, KnightPrinter.class)
                .with(GameDisplay.class, KnightDisplay.class)
                .with(QueensStrategy.class, BacktrackingStrategy.class)
                .with(QueensStrategy.class, ForwardCheckingStrategy.InOrder.class)
                .with(QueensStrategy.class, ForwardCheckingStrategy.TightestFirst.class)
                .with(QueensStrategy.class, LocalStrategy.OfHillClimbing.class)
                .with(QueensStrategy.class, LocalStrategy.OfMinConflicts.class)
                .with(QueensStrategy.class, LocalStrategy.OfAnnealing.class)
                .with(QueensStrategy.class, LocalStrategy.OfGenetic.class)
                .with(QueensStrategy.class, LocalStrategy.OfFirstChoice.class)
                .with(SearchDisplay.class, QueensBacktrackingDisplay.class)
                .with(SearchDisplay.class, ForwardCheckingDisplay.class)
                .with(SearchDisplay.class, LocalSearchDisplay.class)
                .with(SearchDisplay.class, KnightStackDisplay.class)
                .with(MenuEntries.class, PlayEntries.class)
                .with(MenuEntries.class, WatchEntries.class)
                .with(MenuEntries.class, ToolEntries.class);
    }

    /** These plugins, and one more after them. */
    public <T> Plugins with(Class<T> role, Class<? extends T> plugin) {
        List<Class<?>> classes = new ArrayList<>(classesOf(role));
        classes.add(plugin);
        Map<Class<?>, List<Class<?>>> all = new HashMap<>(classesByRole);
        all.put(role, classes);
        return new Plugins(all);
    }

    List<Class<?>> classesOf(Class<?> role) {
        return classesByRole.getOrDefault(role, List.of());
    }
}
