package dev.boardwalk.bootstrap;

import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.Cli;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Runs some commands with their output thrown away. The launcher archives the classes that this loads. */
public final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "queens list",
            "queens list 11 --limit 1 --format json",
            "queens count 9",
            "queens solve 100 --seed 1",
            "queens solve --given a1 --format board",
            "queens play",
            "queens check -",
            "knight tour",
            "knight tour 20 --closed --format moves",
            "knight tour --start a1 --end a2",
            "knight count 5",
            "knight tour 3");

    private Rehearsal() {}

    public static void main(String[] arguments) {
        Streams real = SystemStreams.detect();
        Streams silent = new Streams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                Streams.Kind.PIPE,
                Streams.Kind.PIPE,
                Streams.Kind.PIPE,
                real.charset(),
                real.environment());
        Cli cli = Main.cli(Modules.override(new BoardwalkModule())
                .with(binder -> binder.bind(Streams.class).toInstance(silent)));
        COMMANDS.forEach(command -> cli.run(command.split(" ")));
    }
}
