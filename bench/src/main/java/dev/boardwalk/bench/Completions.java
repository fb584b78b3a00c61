package dev.boardwalk.bench;

import dev.boardwalk.adapter.files.read.board.BoardFileReader;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times boards with given queens or blocked squares, and checks each answer. */
final class Completions {
    private Completions() {}

    /** The instances that a folder's answers.tsv lists, by file, N and SAT or UNSAT. */
    static void cspLib(Path folder) throws IOException, InterruptedException {
        List<String[]> rows = Files.readAllLines(folder.resolve("answers.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        double slowest = 0;
        double together = 0;
        int hard = 0;
        for (String[] row : rows) {
            Path file = folder.resolve(row[0]);
            boolean solvable = row[2].equals("SAT");
            slowest = Math.max(slowest, solve(file, solvable));
            long start = System.nanoTime();
            QueensProblem problem = read(file);
            if (problem.size() >= 48 && problem.size() <= 56) {
                require(BoardCompletion.any(problem, Budget.UNLIMITED).found().isPresent() == solvable, file);
                together += (System.nanoTime() - start) / 1e9;
                hard++;
            }
        }
        System.out.printf(Locale.ROOT, "%d right; the slowest whole process took %.2f s%n", rows.size(), slowest);
        System.out.printf(Locale.ROOT, "%d with N from 48 to 56 took %.2f s together in one process%n", hard, together);
    }

    /** Boards with a random half of a random solution given. */
    static void halfGiven(int size, int rounds) throws IOException, InterruptedException {
        Path file = Files.createTempFile("half", ".param");
        try {
            for (int seed = 1; seed <= rounds; seed++) {
                Placement solution = BoardCompletion.random(
                                QueensProblem.empty(size), new SplittableRandom(seed), Budget.UNLIMITED)
                        .found()
                        .orElseThrow();
                String given = new Random(seed)
                        .ints(0, size)
                        .distinct()
                        .limit(size / 2)
                        .mapToObj(row -> "[" + row + "," + solution.column(row) + "]")
                        .collect(Collectors.joining(","));
                Files.writeString(file, "letting n = " + size + "\nletting init = [" + given + "]\n");
                System.out.printf(Locale.ROOT, "%8.2f s  N = %d, half given, seed %d%n", solve(file, true), size, seed);
            }
        } finally {
            Files.delete(file);
        }
    }

    private static double solve(Path file, boolean solvable) throws IOException, InterruptedException {
        TimedCommand.Run run = TimedCommand.boardwalk(
                        "queens", "solve", "--coords", "index", "--board", file.toString())
                .run(true);
        require(run.exit() == (solvable ? 0 : 1) && (!solvable || solves(run.output(), read(file))), file);
        return run.seconds();
    }

    private static boolean solves(String output, QueensProblem problem) {
        int size = problem.size();
        int[] columns =
                Arrays.stream(output.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        return IntStream.range(0, size)
                                .flatMap(row -> IntStream.of(
                                        columns[row], size + row + columns[row], 4 * size + row - columns[row]))
                                .distinct()
                                .count()
                        == 3L * size
                && problem.given().stream().allMatch(square -> columns[square.row()] == square.col())
                && problem.blocked().stream().noneMatch(square -> columns[square.row()] == square.col());
    }

    private static QueensProblem read(Path file) {
        return new BoardFileReader().readQueens(new UserFile.OnDisk(file.toString()), Limit.CONSTRAINED_SOLVE);
    }

    private static void require(boolean right, Path file) {
        if (!right) {
            throw new IllegalStateException("Wrong answer for " + file);
        }
    }
}
