package dev.boardwalk.bootstrap.spark;

import com.google.inject.util.Modules;
import dev.boardwalk.adapter.spark.SparkCountEngine;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.bootstrap.BoardwalkModule;
import dev.boardwalk.bootstrap.Main;

/** Starts Boardwalk under spark-submit. It is the usual command line, except that queens are counted on Spark. */
public final class SparkMain {
    private SparkMain() {}

    public static void main(String[] arguments) {
        int exit;
        try (SparkCountEngine engine = new SparkCountEngine()) {
            exit = Main.cli(Modules.override(new BoardwalkModule())
                            .with(binder -> binder.bind(CountEngine.class).toInstance(engine)))
                    .run(arguments);
        }
        System.exit(exit);
    }
}
