package dev.boardwalk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A command that is timed as a whole process. */
record TimedCommand(String name, List<String> command, String javaOptions) {
    /** How one run went. */
    record Run(double seconds, int exit, String output) {}

    static TimedCommand boardwalk(String... arguments) {
        List<String> command = new ArrayList<>(List.of(System.getProperty("launcher")));
        command.addAll(List.of(arguments));
        return new TimedCommand("boardwalk " + String.join(" ", arguments), command, "");
    }

    /** The same command, run by another copy's launcher. */
    TimedCommand withLauncher(String launcher) {
        return new TimedCommand(
                launcher,
                Stream.concat(Stream.of(launcher), command.stream().skip(1)).toList(),
                javaOptions);
    }

    static TimedCommand bareJvm() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = Path.of(System.getProperty("launcher"))
                .resolveSibling("bench/target/run")
                .toString();
        return new TimedCommand("a bare JVM", List.of(java, "-cp", classes, Nothing.class.getName()), "");
    }

    /** The least that a Java program can do. */
    static final class Nothing {
        private Nothing() {}

        public static void main(String[] arguments) {}
    }

    static TimedCommand peer(String shellCommand) {
        return new TimedCommand(shellCommand, List.of("sh", "-c", shellCommand), "");
    }

    /** Java compiles on a second core if it has one, which would flatter a run on one thread. This needs Linux. */
    TimedCommand onOneCore() {
        return new TimedCommand(
                name,
                Stream.concat(Stream.of("taskset", "--cpu-list", "0"), command.stream())
                        .toList(),
                javaOptions);
    }

    TimedCommand with(String argument) {
        return new TimedCommand(
                name + " " + argument,
                Stream.concat(command.stream(), Stream.of(argument)).toList(),
                javaOptions);
    }

    TimedCommand inHeap(String size) {
        return new TimedCommand(name + " (heap " + size + ")", command, "-Xmx" + size);
    }

    /** Runs the command with its output going to a file. */
    void writeTo(Path file) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).redirectOutput(file.toFile()).start().waitFor() != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    /** Runs the command once. It always writes its output, which is thrown away unless {@code keepOutput} is set. */
    Run run(boolean keepOutput) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(keepOutput ? Redirect.PIPE : Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        builder.environment().merge("JAVA_OPTS", javaOptions, (given, own) -> given + " " + own);
        long start = System.nanoTime();
        Process process = builder.start();
        // A game reads stdin, and must find its end.
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        int exit = process.waitFor();
        return new Run((System.nanoTime() - start) / 1e9, exit, output.strip());
    }
}
