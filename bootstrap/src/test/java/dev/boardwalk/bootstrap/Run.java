package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.boardwalk.adapter.cli.Cli;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.port.out.Ticker;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** One command, run through the real injector with its streams replaced. */
public record Run(int exit, String out, String err) {
    public static Run of(String commandLine, Module... replacements) {
        return withInput("", commandLine, replacements);
    }

    public static Run withInput(String input, String commandLine, Module... replacements) {
        return on(Streams.Kind.PIPE, input, commandLine, replacements);
    }

    public static Run on(Streams.Kind kind, String input, String commandLine, Module... replacements) {
        return inHome(kind, Path.of("target/homes/" + System.nanoTime()), input, commandLine, replacements);
    }

    /** Runs with the saved games, scores and settings of a folder. */
    public static Run inHome(Streams.Kind kind, Path home, String input, String commandLine, Module... replacements) {
        return reading(new ByteArrayInputStream(input.getBytes(UTF_8)), kind, home, commandLine, replacements);
    }

    static Run reading(InputStream input, Streams.Kind kind, Path home, String commandLine, Module... replacements) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Map<String, String> environment =
                Map.of("LANG", "C.UTF-8", "TERM", "xterm-256color", "BOARDWALK_HOME", home.toString());
        Streams streams = new Streams(input, out, err, kind, kind, kind, UTF_8, environment);
        Module wiring = Modules.override(new BoardwalkModule())
                .with(
                        Modules.combine(replacements),
                        binder -> binder.bind(Streams.class).toInstance(streams));
        String[] arguments = Arrays.stream(commandLine.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .toArray(String[]::new);
        int exit = Guice.createInjector(wiring).getInstance(Cli.class).run(arguments);
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A clock on which every reading takes a second. */
    static Module fastClock() {
        AtomicLong nanos = new AtomicLong();
        return binder -> binder.bind(Ticker.class).toInstance(() -> nanos.addAndGet(1_000_000_000));
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    String lastLine() {
        return lines().get(lines().size() - 1);
    }
}
