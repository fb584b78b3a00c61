package dev.boardwalk.bootstrap;

import com.google.inject.Guice;
import dev.boardwalk.adapter.cli.Cli;

/** Where the process starts. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Plain reflection starts faster than generated classes, and Java 25 does not warn of it.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.exit(Guice.createInjector(new BoardwalkModule())
                .getInstance(Cli.class)
                .run(arguments));
    }
}
