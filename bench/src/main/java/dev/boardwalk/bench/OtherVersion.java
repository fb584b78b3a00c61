package dev.boardwalk.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times this copy of Boardwalk beside another version of it, at starting, counting and checking. */
final class OtherVersion {
    /** A start takes a fifth of a second, so it needs many more rounds than a long run for a steady median. */
    private static final int START_UP_ROUNDS_FACTOR = 10;

    private final String launcher;
    private final Comparison comparison;

    OtherVersion(String launcher, Comparison comparison) {
        this.launcher = launcher;
        this.comparison = comparison;
    }

    void compare() throws IOException, InterruptedException {
        Comparison manyRounds = new Comparison(START_UP_ROUNDS_FACTOR * comparison.rounds() + 1);
        for (String command : List.of("queens list", "knight tour --start 0,0", "queens play", "scores")) {
            TimedCommand start = boardwalk(command);
            manyRounds.run(List.of(start, start.withLauncher(launcher)), Optional.empty());
        }
        compare(boardwalk("queens count 17 --threads 1"));
        compare(boardwalk("knight count 6 --threads 1"));
        compareChecking("queens solve 10000000 --seed 1", "queens check");
        compareChecking("queens list 14", "queens check --all");
        compareChecking("queens list 14 --format board", "queens check --all");
        compareChecking("knight tour 5000 --start 0,0 --format moves", "knight check");
        compareChecking("knight tour 5000 --start 0,0 --format grid", "knight check");
    }

    /** Counts a board's closed tours in a small heap, and has the other version do it in a large one. */
    void compareHeaps(String size) throws IOException, InterruptedException {
        TimedCommand count = TimedCommand.boardwalk("knight", "count", size, "--closed");
        comparison.run(
                List.of(count.inHeap("2g"), count.inHeap("8g").withLauncher(launcher)), Optional.of(String::equals));
    }

    /** Times both versions' check of the file that {@code writer} prints. */
    private void compareChecking(String writer, String checker) throws IOException, InterruptedException {
        Path file = Files.createTempFile("answers", ".txt");
        try {
            boardwalk(writer).writeTo(file);
            System.out.println("The output of " + writer + ":");
            compare(TimedCommand.boardwalk(Stream.concat(Stream.of(checker.split(" ")), Stream.of(file.toString()))
                    .toArray(String[]::new)));
        } finally {
            Files.delete(file);
        }
    }

    /** A wrong verdict ends the benchmark, through its exit code. */
    private void compare(TimedCommand command) throws IOException, InterruptedException {
        TimedCommand ours = command.inHeap("1g");
        comparison.run(List.of(ours, ours.withLauncher(launcher)), Optional.empty());
    }

    private static TimedCommand boardwalk(String command) {
        return TimedCommand.boardwalk(command.split(" "));
    }
}
