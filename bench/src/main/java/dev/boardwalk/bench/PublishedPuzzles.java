package dev.boardwalk.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The benchmark's case for published Star Battle puzzles, in the JSON of the puzzlekit data set. */
final class PublishedPuzzles {
    private static final int SMALL = 10;

    /** A board and its solution as text. Each begins with the line ROWS COLS STARS. */
    private record Published(String board, String solution) {
        int header(int index) {
            return Integer.parseInt(board.split("\\s+", -1)[index]);
        }

        /** The set has a few variants with other rules, a board without a solution, and a 25x25 with several. */
        boolean isPlain() {
            long regions = Stream.of(board.strip().split("\\s+", -1))
                    .skip(3)
                    .filter(label -> !label.matches("[@#]"))
                    .distinct()
                    .count();
            return !solution.isBlank()
                    && header(0) == header(1)
                    && regions == header(0)
                    && header(0) < 25
                    && header(2) <= RegionBoard.MOST_STARS;
        }

        /** The solution as Boardwalk's JSON has it. */
        String squares() {
            List<String> cells =
                    Stream.of(solution.strip().split("\\s+", -1)).skip(3).toList();
            return IntStream.range(0, cells.size())
                    .filter(cell -> cells.get(cell).equals("x"))
                    .mapToObj(cell -> "[" + cell / header(0) + "," + cell % header(0) + "]")
                    .collect(Collectors.joining(",", "\"squares\":[", "]"));
        }
    }

    private PublishedPuzzles() {}

    /** Checks every result, counts the small two-star boards that reasoning alone explains, and then takes the time. */
    static void solve(Path dataSet, List<TimedCommand> peers, Comparison comparison)
            throws IOException, InterruptedException {
        Map<?, ?> entries =
                (Map<?, ?>) requireNonNull(JSON.std.mapFrom(dataSet.toFile()).get("data"));
        List<Published> all = entries.values().stream()
                .map(entry -> (Map<?, ?>) entry)
                .map(entry -> new Published(
                        String.valueOf(entry.get("problem")), Objects.toString(entry.get("solution"), "")))
                .filter(Published::isPlain)
                .toList();
        List<Published> small = all.stream()
                .filter(puzzle -> puzzle.header(2) == 2 && puzzle.header(0) <= SMALL)
                .toList();
        Path file = Files.createTempFile("boards", ".txt");
        try {
            long explained = Puzzles.succeeded(solving(small, file).with("--explain"))
                    .output()
                    .lines()
                    .filter(line -> !line.contains("\"rule\":\"search\""))
                    .count();
            TimedCommand solve = solving(all, file);
            List<String> results = Puzzles.succeeded(solve).output().lines().toList();
            for (int i = 0; i < all.size(); i++) {
                if (!results.get(i).contains("\"unique\":true")
                        || !results.get(i).contains(all.get(i).squares())) {
                    throw new IllegalStateException(
                            "Wrong answer for " + all.get(i).board());
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "%d right and unique; %d of %d small two-star boards explained without a search%n",
                    all.size(),
                    explained,
                    small.size());
            comparison.run(Bench.against(solve, peers), Optional.empty());
            TimedCommand count = TimedCommand.boardwalk("regions", "count", "--board", file.toString());
            comparison.run(Bench.against(count, peers), Optional.empty());
        } finally {
            Files.delete(file);
        }
    }

    private static TimedCommand solving(List<Published> puzzles, Path file) throws IOException {
        Files.writeString(file, puzzles.stream().map(Published::board).collect(Collectors.joining("\n\n")));
        return TimedCommand.boardwalk("regions", "solve", "--board", file.toString(), "--format", "json");
    }
}
