package dev.boardwalk.bootstrap;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.boardwalk.adapter.cli.Cli;

/** Where the process starts. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(cli(new BoardwalkModule()).run(arguments));
    }

    /** The command line, in some wiring. */
    public static Cli cli(Module wiring) {
        return injector(wiring).getInstance(Cli.class);
    }

    static Injector injector(Module wiring) {
        // Plain reflection starts faster than generated classes, and Java 25 does not warn of it.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        return Guice.createInjector(wiring);
    }
}
