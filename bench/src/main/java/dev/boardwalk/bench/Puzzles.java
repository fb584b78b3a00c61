package dev.boardwalk.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.puzzle.RegionPuzzles;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.regions.DesignCounts;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The benchmark's cases for making and solving puzzles. */
final class Puzzles {
    private static final int SEEDS = 21;
    private static final String BATCH = "200";

    private Puzzles() {}

    /** Makes one puzzle of each kind and level from many seeds, because some seeds take far longer than others. */
    static void oneAtATime(String size, PuzzleType... types) throws IOException, InterruptedException {
        for (PuzzleType type : types) {
            for (Level level : type.levels()) {
                double[] seconds = new double[SEEDS];
                double[] bare = new double[SEEDS];
                for (int seed = 0; seed < SEEDS; seed++) {
                    TimedCommand make = TimedCommand.boardwalk(
                            type.command(),
                            "puzzle",
                            size,
                            "--level",
                            Levels.code(level),
                            "--seed",
                            Integer.toString(seed));
                    seconds[seed] = succeeded(type.stars() > 1 ? make.with("--stars=" + type.stars()) : make)
                            .seconds();
                    bare[seed] = TimedCommand.bareJvm().run(false).seconds();
                }
                Arrays.sort(seconds);
                Arrays.sort(bare);
                System.out.printf(
                        Locale.ROOT,
                        "%s %s: median %.2f s, slowest %.2f s, which is %.0f times a bare JVM%n",
                        type.code(),
                        Levels.code(level),
                        seconds[SEEDS / 2],
                        seconds[SEEDS - 1],
                        seconds[SEEDS - 1] / bare[SEEDS / 2]);
            }
        }
    }

    /** Makes 200 region puzzles of each level. The peers go first, so each ratio is a peer's time over Boardwalk's. */
    static void inBatches(String size, List<TimedCommand> peers, Comparison comparison)
            throws IOException, InterruptedException {
        List<TimedCommand> commands = new ArrayList<>(peers);
        for (Level level : new RegionPuzzles.OneStar().levels()) {
            commands.add(
                    TimedCommand.boardwalk("regions", "puzzle", size, "--count", BATCH, "--level", Levels.code(level)));
        }
        comparison.run(commands, Optional.empty());
    }

    /** Makes 100 region puzzles of each level, and counts the marks of design in them. */
    static void design(String size) throws IOException, InterruptedException {
        for (Level level : Level.values()) {
            List<RegionBoard> boards = succeeded(TimedCommand.boardwalk(
                            "regions", "puzzle", size, "--count", "100", "--seed", "1", "--level", Levels.code(level)))
                    .output()
                    .lines()
                    .filter(line -> line.contains("r-"))
                    .map(RegionIds::parse)
                    .toList();
            DesignCounts counts = DesignCounts.of(boards);
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d%% of the large regions are symmetric; of %d boards, %d repeat a shape and %d have a region of one or two squares%n",
                    Levels.code(level),
                    100 * counts.symmetric() / counts.largeRegions(),
                    boards.size(),
                    counts.repeating(),
                    counts.withTinyRegion());
        }
    }

    /** Counts and explains each board of a folder's levels.tsv, whose last columns are its solutions and its rows. */
    static void levels(Path folder) throws IOException, InterruptedException {
        List<String> lines = Files.readAllLines(folder.resolve("levels.tsv"));
        double slowest = 0;
        int rulingOut = 0;
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            String solutions = fields[fields.length - 2];
            RegionBoard board = RegionBoard.ofRows(List.of(fields[fields.length - 1].split("/", -1)));
            String id = RegionIds.of(board);
            TimedCommand.Run counted = succeeded(TimedCommand.boardwalk("regions", "count", "--puzzle", id));
            TimedCommand.Run solved = succeeded(
                    TimedCommand.boardwalk("regions", "solve", "--puzzle", id, "--explain", "--format", "json"));
            if (!counted.output().equals(solutions)
                    || !solved.output().contains("\"unique\":" + solutions.equals("1"))
                    || !solves(solved.output(), board)) {
                throw new IllegalStateException("Wrong answer for " + line);
            }
            if (board.size() <= 11 && solutions.equals("1")) {
                List<?> steps = (List<?>)
                        requireNonNull(JSON.std.mapFrom(solved.output()).get("deductions"));
                rulingOut += (int) steps.stream()
                        .filter(step -> List.of().equals(((Map<?, ?>) step).get("place")))
                        .count();
            }
            slowest = Math.max(slowest, Math.max(counted.seconds(), solved.seconds()));
        }
        System.out.printf(
                Locale.ROOT,
                "%d right; the slowest whole process took %.2f s; up to 11x11, %d steps only rule squares out%n",
                lines.size() - 1,
                slowest,
                rulingOut);
    }

    private static boolean solves(String json, RegionBoard board) {
        int[] columns = Stream.of(
                        json.replaceFirst(".*\"queens\":\\[(.*?)].*", "$1").split(",", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        List<Square> queens = IntStream.range(0, columns.length)
                .mapToObj(row -> new Square(row, columns[row]))
                .toList();
        return Game.start(board).mark(queens, Mark.PIECE).isWon();
    }

    static TimedCommand.Run succeeded(TimedCommand command) throws IOException, InterruptedException {
        TimedCommand.Run run = command.run(true);
        if (run.exit() != 0) {
            throw new IllegalStateException(command.name() + " failed");
        }
        return run;
    }
}
