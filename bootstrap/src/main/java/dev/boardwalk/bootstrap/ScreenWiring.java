package dev.boardwalk.bootstrap;

import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;

/** The bindings that exist only while the full-screen UI is open. A test binds its own, to add screens or to replace them. */
public record ScreenWiring(Module module) {
    public static ScreenWiring standard() {
        return new ScreenWiring(new ScreensModule());
    }

    /** The same bindings, and these too. */
    public ScreenWiring with(Module more) {
        return new ScreenWiring(Modules.combine(module, more));
    }

    /** An injector for one run of the UI, which sees everything that the program's own injector has. */
    Injector childOf(Injector program, LaunchOptions launch) {
        return program.createChildInjector(
                module, binder -> binder.bind(LaunchOptions.class).toInstance(launch));
    }
}
