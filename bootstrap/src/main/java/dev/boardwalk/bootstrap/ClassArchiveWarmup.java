package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.Cli;
import dev.boardwalk.adapter.cli.io.EditedLines;
import dev.boardwalk.adapter.cli.io.PlayerLines;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.terminal.WarmupTerminalSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/**
 * Runs some commands with their output thrown away. The {@code boardwalk} start script runs it, notes which classes
 * that loads, and puts them into a class-data archive. Java loads classes faster from there, which halves the time of
 * every later start.
 */
public final class ClassArchiveWarmup {
    private static final List<String> COMMANDS = List.of(
            "queens list",
            "queens list 11 --limit 1 --format json",
            "queens count 9",
            "queens solve 100 --seed 1",
            "queens solve --given a1 --format board",
            "queens trace --limit 9",
            "queens puzzle",
            "regions puzzle --level hard",
            "regions puzzle 9 --stars 2 --level hard --seed 1",
            "regions solve --puzzle 4r-a2b2c2b2c2dbcd3 --explain",
            "knight tour",
            "knight tour 20 --closed --format moves",
            "knight tour --start a1 --end a2",
            "knight count 5",
            "knight tour 3");

    private ClassArchiveWarmup() {}

    /** The argument is a folder for stored files, so that nothing of the user's is read or written. */
    public static void main(String[] arguments) throws IOException, InterruptedException, PlayerLines.Interrupted {
        String home = arguments[0];
        Main.startPreloading().join();
        for (String command : COMMANDS) {
            run(home, Streams.Kind.PIPE, command, "2 4 1 3\n");
        }
        run(home, Streams.Kind.PIPE, "queens check - --all", "No.1  2 4 1 3\nNo.2  3 1 4 2\nTotal: 2\n");
        run(
                home,
                Streams.Kind.PIPE,
                "regions solve --board - --format json",
                "4 4 1\nA A B B\nC C B B\nC C D B\nC D D D\n");
        run(home, Streams.Kind.PIPE, "knight check -", "10 7 2 5\n1 4 11 8\n12 9 6 3\n");
        // A game that is lost at a terminal stores a score, so the next commands load what reads and writes stored
        // files.
        run(home, Streams.Kind.TERMINAL, "queens play", "1 1\n2 2\nn\n");
        run(home, Streams.Kind.PIPE, "scores", "");
        run(home, Streams.Kind.TERMINAL, "tui", "");
        EditedLines.warmUp();
    }

    private static void run(String home, Streams.Kind kind, String command, String input) {
        Streams silent = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                kind,
                kind,
                kind,
                SystemStreams.detect().charset(),
                Map.of("TERM", "xterm-256color", "BOARDWALK_HOME", home));
        Main.injector(Modules.override(new BoardwalkModule()).with(binder -> {
                    binder.bind(Streams.class).toInstance(silent);
                    binder.bind(TerminalSource.class).toInstance(new WarmupTerminalSource());
                }))
                .getInstance(Cli.class)
                .run(command.split(" "));
    }
}
