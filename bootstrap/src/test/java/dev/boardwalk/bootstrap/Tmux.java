package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A shell in a real terminal, on a tmux server of its own. */
final class Tmux implements AutoCloseable {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String JAR =
            Path.of("target", "boardwalk.jar").toAbsolutePath().toString();
    static final String BOARDWALK = "'" + JAVA + "' -jar '" + JAR + "'";

    private final Path folder;

    Tmux(Path folder) {
        this.folder = folder;
        assumeTrue(System.getenv("CI") != null || isInstalled(), "The real-terminal tests need tmux");
        tmux(
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "-c",
                folder.toString(),
                "env -u NO_COLOR LC_ALL=C.UTF-8 BOARDWALK_HOME=. HISTFILE= PS1='ready> ' bash --norc");
        sees("ready>");
    }

    /** Types text, in which a line break is Enter. */
    Tmux types(String text) {
        tmux("send-keys", "-l", "--", text.replace('\n', '\r'));
        return this;
    }

    Tmux presses(String key) {
        tmux("send-keys", key);
        return this;
    }

    Tmux sees(String... texts) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        String screen;
        do {
            screen = tmux("capture-pane", "-p");
        } while (!Arrays.stream(texts).allMatch(screen::contains) && System.nanoTime() < deadline);
        assertThat(screen).contains(texts);
        return this;
    }

    String tmux(String... arguments) {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", "socket"));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isInstalled() {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, "tmux")));
    }

    /** Waits for the shell's programs to end too, because one that is still saving would keep the folder in use. */
    @Override
    public void close() {
        List<ProcessHandle> programs =
                ProcessHandle.of(Long.parseLong(
                                tmux("display-message", "-p", "#{pane_pid}").strip()))
                        .stream()
                        .flatMap(ProcessHandle::descendants)
                        .toList();
        tmux("kill-server");
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        // A process that has ended has no command, even while it is still listed as alive.
        while (programs.stream().anyMatch(program -> program.info().command().isPresent())
                && System.nanoTime() < deadline) {
            LockSupport.parkNanos(10_000_000);
        }
    }
}
