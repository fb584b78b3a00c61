package dev.boardwalk.bootstrap;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.boardwalk.adapter.cli.Cli;

/** Where the process starts. It builds the Guice injector, runs the command line, and exits with its code. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {

        Thread preloader = startPreloading();
        Injector injector = injector(new BoardwalkModule());
        preloader.join();
        System.exit(injector.getInstance(Cli.class).run(arguments));
    }

    /** Guice and picocli each take about a third of the start-up, so picocli loads on another thread meanwhile. */
    static Thread startPreloading() {
        setStartUpProperties();
        Thread preloader = new Thread(Cli::preload, "preloader");
        preloader.start();
        return preloader;
    }

    public static Injector injector(Module wiring) {
        setStartUpProperties();
        return Guice.createInjector(wiring);
    }

    private static void setStartUpProperties() {
        // Plain reflection starts faster than generated classes, and Java 25 does not warn of it.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        // Guice would otherwise take a stack trace for every binding, only to name its line in an error.
        System.setProperty("guice_include_stack_traces", "OFF");
        // No option is a date or a time of day, and picocli's converters for those are slow to load.
        System.setProperty("picocli.converters.excludes", "java\\.sql\\..*,java\\.time\\..*");
        // Reflection would otherwise generate a class for whatever it calls more than fifteen times.
        System.setProperty("sun.reflect.inflationThreshold", "1000");
    }
}
