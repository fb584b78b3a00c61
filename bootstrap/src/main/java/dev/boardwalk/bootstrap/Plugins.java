package dev.boardwalk.bootstrap;

import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.cli.play.KnightPrinter;
import dev.boardwalk.adapter.cli.play.QueensPrinter;
import dev.boardwalk.adapter.cli.play.RegionsPrinter;
import dev.boardwalk.adapter.files.store.GameFormat;
import dev.boardwalk.adapter.files.store.KnightGameFormat;
import dev.boardwalk.adapter.files.store.QueensGameFormat;
import dev.boardwalk.adapter.tui.count.CountEntry;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.play.KnightDisplay;
import dev.boardwalk.adapter.tui.play.KnightGameEntry;
import dev.boardwalk.adapter.tui.play.QueensDisplay;
import dev.boardwalk.adapter.tui.play.QueensGameEntry;
import dev.boardwalk.adapter.tui.puzzle.PuzzleEntry;
import dev.boardwalk.adapter.tui.scores.ScoresEntry;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.settings.SettingsEntry;
import dev.boardwalk.adapter.tui.solutions.SolutionsEntry;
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
import dev.boardwalk.application.play.GameRules;
import dev.boardwalk.application.play.KnightRules;
import dev.boardwalk.application.play.QueensRules;
import dev.boardwalk.application.play.RegionRules;
import dev.boardwalk.application.trace.BacktrackingStrategy;
import dev.boardwalk.application.trace.ForwardCheckingStrategy;
import dev.boardwalk.application.trace.LocalStrategy;
import dev.boardwalk.application.trace.QueensStrategy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The one place where games, searches and screens are registered. Each class is listed under its role, which is the
 * interface that shared code knows it by. A test adds its own by binding {@code Plugins.standard().with(...)}.
 *
 * <p>Guice's multibinders would do the same, but they add 16 ms to every start.
 */
public final class Plugins {
    private final Map<Class<?>, List<Class<?>>> classesByRole;

    private Plugins(Map<Class<?>, List<Class<?>>> classesByRole) {
        this.classesByRole = classesByRole;
    }

    /** The product's own. The order is that of the table of scores, of the strategies and of the menu. */
    public static Plugins standard() {
        return new Plugins(Map.of())
                .with(GameRules.class, QueensRules.class)
                .with(GameFormat.class, QueensGameFormat.class)
                .with(GamePrinter.class, QueensPrinter.class)
                .with(GameDisplay.class, QueensDisplay.class)
                .with(GameRules.class, RegionRules.class)
                .with(GamePrinter.class, RegionsPrinter.class)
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
                .with(SearchDisplay.class, QueensBacktrackingDisplay.class)
                .with(SearchDisplay.class, ForwardCheckingDisplay.class)
                .with(SearchDisplay.class, LocalSearchDisplay.class)
                .with(SearchDisplay.class, KnightStackDisplay.class)
                .with(MenuEntry.class, QueensGameEntry.class)
                .with(MenuEntry.class, KnightGameEntry.class)
                .with(MenuEntry.class, PuzzleEntry.OfQueens.class)
                .with(MenuEntry.class, PuzzleEntry.OfRegions.class)
                .with(MenuEntry.class, ShapeEntry.class)
                .with(MenuEntry.class, WatchQueensEntry.class)
                .with(MenuEntry.class, WatchKnightEntry.class)
                .with(MenuEntry.class, QueensRaceEntry.class)
                .with(MenuEntry.class, RaceEntry.class)
                .with(MenuEntry.class, SolutionsEntry.class)
                .with(MenuEntry.class, TourEntry.class)
                .with(MenuEntry.class, CountEntry.class)
                .with(MenuEntry.class, ScoresEntry.class)
                .with(MenuEntry.class, SettingsEntry.class);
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
