package dev.boardwalk.bootstrap;

import com.google.inject.TypeLiteral;
import dev.boardwalk.adapter.tui.ScreenStack;
import dev.boardwalk.adapter.tui.Tui;
import dev.boardwalk.adapter.tui.home.HomeView;
import dev.boardwalk.adapter.tui.play.GameDisplay;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.puzzle.PuzzleOpener;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.start.StartChooser;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import java.util.List;

/** The bindings for one run of the full-screen UI. They go into a child of the program's injector when the UI opens. */
final class ScreensModule extends LazyModule {
    private final Plugins plugins;
    private final LaunchOptions launch;

    ScreensModule(Plugins plugins, LaunchOptions launch) {
        this.plugins = plugins;
        this.launch = launch;
    }

    @Override
    protected void configure() {
        bind(LaunchOptions.class).toInstance(launch);
        bind(ScreenHost.class).to(ScreenStack.class);
        bind(PuzzleMenu.class).to(PuzzleOpener.class);
        bindPlugins(new TypeLiteral<List<MenuEntries>>() {}, MenuEntries.class);
        bindPlugins(new TypeLiteral<List<GameDisplay<?>>>() {}, GameDisplay.class);
        bindPlugins(new TypeLiteral<List<SearchDisplay<?>>>() {}, SearchDisplay.class);

        // Guice would first try to make these classes in the parent injector, which fails and takes time.
        List.of(
                        Tui.class,
                        HomeView.class,
                        Appearance.class,
                        CurrentSettings.class,
                        Progress.class,
                        GameOpener.class,
                        PuzzleOpener.class,
                        StartChooser.class)
                .forEach(this::bind);
        List.of(MenuEntries.class, GameDisplay.class, SearchDisplay.class)
                .forEach(role -> plugins.classesOf(role).forEach(this::bind));
    }
}
