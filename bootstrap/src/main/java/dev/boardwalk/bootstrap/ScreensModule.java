package dev.boardwalk.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.Multibinder;
import dev.boardwalk.adapter.tui.ScreenStack;
import dev.boardwalk.adapter.tui.count.CountEntry;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.play.KnightDisplay;
import dev.boardwalk.adapter.tui.play.KnightGameEntry;
import dev.boardwalk.adapter.tui.play.PuzzleEntry;
import dev.boardwalk.adapter.tui.play.QueensDisplay;
import dev.boardwalk.adapter.tui.play.QueensGameEntry;
import dev.boardwalk.adapter.tui.scores.ScoresEntry;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.settings.SettingsEntry;
import dev.boardwalk.adapter.tui.solutions.SolutionsEntry;
import dev.boardwalk.adapter.tui.tour.TourEntry;
import dev.boardwalk.adapter.tui.watch.KnightStackDisplay;
import dev.boardwalk.adapter.tui.watch.QueensBacktrackingDisplay;
import dev.boardwalk.adapter.tui.watch.RaceEntry;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import dev.boardwalk.adapter.tui.watch.WatchKnightEntry;
import dev.boardwalk.adapter.tui.watch.WatchQueensEntry;

/**
 * Registers what the full-screen UI shows: the lines of its menu in order, and a display for each game and each search.
 * It is installed only when the UI opens, so that no other command loads these classes.
 */
final class ScreensModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(ScreenHost.class).to(ScreenStack.class);

        Multibinder<MenuEntry> menu = Multibinder.newSetBinder(binder(), MenuEntry.class);
        menu.addBinding().to(QueensGameEntry.class);
        menu.addBinding().to(SolutionsEntry.class);
        menu.addBinding().to(TourEntry.class);
        menu.addBinding().to(PuzzleEntry.class);
        menu.addBinding().to(KnightGameEntry.class);
        menu.addBinding().to(WatchQueensEntry.class);
        menu.addBinding().to(WatchKnightEntry.class);
        menu.addBinding().to(RaceEntry.class);
        menu.addBinding().to(CountEntry.class);
        menu.addBinding().to(ScoresEntry.class);
        menu.addBinding().to(SettingsEntry.class);

        Multibinder<GameDisplay<?>> games = Multibinder.newSetBinder(binder(), new TypeLiteral<GameDisplay<?>>() {});
        games.addBinding().to(QueensDisplay.class);
        games.addBinding().to(KnightDisplay.class);

        Multibinder<SearchDisplay<?>> searches =
                Multibinder.newSetBinder(binder(), new TypeLiteral<SearchDisplay<?>>() {});
        searches.addBinding().to(QueensBacktrackingDisplay.class);
        searches.addBinding().to(KnightStackDisplay.class);
    }
}
