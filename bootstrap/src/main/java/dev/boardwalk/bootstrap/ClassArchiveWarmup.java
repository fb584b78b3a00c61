package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.terminal.WarmupTerminalSource;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Runs some commands with their output thrown away. The launcher archives the classes that this loads. */
public final class ClassArchiveWarmup {
    private static final List<String> COMMANDS = List.of(
            "queens list",
            "queens list 11 --limit 1 --format json",
            "queens count 9",
            "queens solve 100 --seed 1",
            "queens solve --given a1 --format board",
            "queens play",
            "queens trace --limit 9",
            "queens puzzle",
            "queens check -",
            "knight tour",
            "knight tour 20 --closed --format moves",
            "knight tour --start a1 --end a2",
            "knight count 5",
            "knight tour 3");

    private ClassArchiveWarmup() {}

    public static void main(String[] arguments) {
        for (String command : COMMANDS) {
            run(Streams.Kind.PIPE, command);
        }
        run(Streams.Kind.TERMINAL, "tui");
    }

    private static void run(Streams.Kind kind, String command) {
        Streams silent = new Streams(
                new ByteArrayInputStream("2 4 1 3\n".getBytes(UTF_8)),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                kind,
                kind,
                kind,
                SystemStreams.detect().charset(),
                // The jar is no folder, so nothing of the user's is read or written.
                Map.of("TERM", "xterm-256color", "BOARDWALK_HOME", System.getProperty("java.class.path")));
        Main.cli(Modules.override(new BoardwalkModule()).with(binder -> {
                    binder.bind(Streams.class).toInstance(silent);
                    binder.bind(TerminalSource.class).toInstance(new WarmupTerminalSource());
                }))
                .run(command.split(" "));
    }
}
