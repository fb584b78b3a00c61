package dev.boardwalk.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The cases of the benchmark. */
public final class Bench {
    private static final String USAGE = """
            Usage: [ROUNDS=3] bench/run CASE ARGUMENT ['PEER COMMAND']...
              count N          queens on one thread, in a 1 GB heap
              threads N        the same, against two threads
              solve N          a random solution, written out
              csplib FOLDER    the instances in FOLDER/answers.tsv
              half N           half of a solution given""";

    private static final Optional<Race.Agreement> SAME_COUNT =
            Optional.of((count, other) -> other.matches("(?s).*\\b" + count + "\\b.*"));

    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String what = arguments.length < 2 ? "" : arguments[1];
        List<Contender> peers =
                Arrays.stream(arguments).skip(2).map(Contender::peer).toList();
        Race race = new Race(Integer.parseInt(System.getenv().getOrDefault("ROUNDS", "3")));
        switch (what.isEmpty() ? "" : arguments[0]) {
            case "count" -> race.run(against(queensCount(what, 1), peers), SAME_COUNT);
            case "threads" -> race.run(List.of(queensCount(what, 1), queensCount(what, 2)), SAME_COUNT);
            case "solve" ->
                race.run(against(Contender.boardwalk("queens", "solve", what, "--seed", "1"), peers), Optional.empty());
            case "csplib" -> Completions.cspLib(Path.of(what));
            case "half" -> Completions.halfGiven(Integer.parseInt(what), race.rounds());
            default -> {
                System.err.println(USAGE);
                System.exit(2);
            }
        }
    }

    private static Contender queensCount(String size, int threads) {
        return Contender.boardwalk("queens", "count", size, "--threads", Integer.toString(threads))
                .inHeap("1g");
    }

    private static List<Contender> against(Contender ours, List<Contender> others) {
        return Stream.concat(Stream.of(ours), others.stream()).toList();
    }
}
