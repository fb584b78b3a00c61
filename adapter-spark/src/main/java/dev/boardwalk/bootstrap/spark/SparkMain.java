package dev.boardwalk.bootstrap.spark;

import com.google.inject.Injector;
import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.Cli;
import dev.boardwalk.adapter.spark.SparkCountEngine;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.bootstrap.BoardwalkModule;
import dev.boardwalk.bootstrap.Main;

/** Starts Boardwalk under spark-submit. It is the usual command line, except that queens are counted on Spark. */
public final class SparkMain {
    private SparkMain() {}

    public static void main(String[] arguments) {
        Injector injector = Main.injector(Modules.override(new BoardwalkModule())
                .with(binder -> binder.bind(CountEngine.class).to(SparkCountEngine.class)));
        int exit;
        try (SparkCountEngine engine = injector.getInstance(SparkCountEngine.class)) {
            exit = injector.getInstance(Cli.class).run(arguments);
        }
        System.exit(exit);
    }
}
