package dev.boardwalk.bench;

import dev.boardwalk.application.puzzle.QueensPuzzles;
import dev.boardwalk.application.puzzle.RegionPuzzles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The benchmark's main class. It runs the case that its arguments name, which times Boardwalk beside other programs. */
public final class Bench {
    private static final String USAGE = """
            Usage: [ROUNDS=3] bench/run CASE ARGUMENT ['PEER COMMAND']...
              count N          queens on one core, in a 1 GB heap
              kernels N        the same, against the scalar kernel
              threads N        the same, against two threads
              offset N         the solution of 16 queens that follows the first N, against a bare JVM
              solve N          a random solution, written out
              csplib FOLDER    the instances in FOLDER/answers.tsv
              half N           half of a solution given
              climbs RUNS      hill climbing on eight queens, against a bare JVM
              min-conflicts N  one solution, written out, in a 256 MB heap, against a bare JVM
              puzzle N         one puzzle of each kind and level, from 21 seeds
              two-stars N      the same, of two-star puzzles
              star-battle FILE solving the published boards of the puzzlekit data set, in one process
              regions N        200 region puzzles of each level
              design N         symmetric, repeated and tiny regions in 100 puzzles of each level
              levels FOLDER    solving and counting the region boards in FOLDER/levels.tsv
              tour N           a closed tour of NxN as moves, in a 256 MB heap
              odd-tour N       the next odd size from its centre, against that
              ends N           tours between random pairs of squares, on boards from 9x9 to NxN
              shapes COUNT     the share of tour problems on shaped boards that is undecided after a second
              all-tours SIZE   counting all tours, on one core
              closed SIZE      counting closed tours, on one core
              small-heap SIZE  the same on all cores in a 2 GB heap, against another version's launcher in 8 GB
              start-up N       listing N queens, against a bare JVM
              class STUDENTS   marking a class with a Word or PDF report each, in a 512 MB heap, against a bare JVM
              version LAUNCHER starting, counting and checking, against another version of Boardwalk
              spark N          queens on a cluster, whose spark-submit with its jar is the peer
              estimate N       the core-hours for N queens, from a sample of units""";

    private static final Optional<Comparison.Agreement> SAME_COUNT = Optional.of(Bench::mentions);
    /** A peer may count a path and its reverse as one. */
    private static final Optional<Comparison.Agreement> SAME_PATHS =
            Optional.of((count, other) -> mentions(count, other)
                    || mentions(new BigInteger(count).shiftRight(1).toString(), other));

    private Bench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String what = arguments.length < 2 ? "" : arguments[1];
        List<TimedCommand> peers =
                Arrays.stream(arguments).skip(2).map(TimedCommand::peer).toList();
        Comparison comparison = new Comparison(Integer.parseInt(System.getenv().getOrDefault("ROUNDS", "3")));
        switch (what.isEmpty() ? "" : arguments[0]) {
            case "count" -> comparison.run(onOneCore(queensCount(what, 1), peers), SAME_COUNT);
            case "kernels" ->
                comparison.run(
                        onOneCore(
                                queensCount(what, 1),
                                List.of(queensCount(what, 1).with("--scalar"))),
                        SAME_COUNT);
            case "threads" ->
                comparison.run(List.of(queensCount(what, 1).onOneCore(), queensCount(what, 2)), SAME_COUNT);
            case "offset" ->
                comparison.run(
                        List.of(
                                TimedCommand.boardwalk("queens", "list", "16", "--offset", what, "--limit", "1"),
                                TimedCommand.bareJvm()),
                        Optional.empty());
            case "solve" ->
                comparison.run(
                        against(TimedCommand.boardwalk("queens", "solve", what, "--seed", "1"), peers),
                        Optional.empty());
            case "csplib" -> Completions.cspLib(Path.of(what));
            case "half" -> Completions.halfGiven(Integer.parseInt(what), comparison.rounds());
            case "climbs" ->
                comparison.run(
                        List.of(
                                TimedCommand.boardwalk(
                                        "queens", "compare", "8", "--strategy", "hill-climbing", "--runs", what),
                                TimedCommand.bareJvm()),
                        Optional.empty());
            case "min-conflicts" ->
                comparison.run(
                        List.of(
                                TimedCommand.boardwalk("queens", "solve", what, "--strategy", "min-conflicts")
                                        .inHeap("256m"),
                                TimedCommand.bareJvm()),
                        Optional.empty());
            case "puzzle" -> Puzzles.oneAtATime(what, new QueensPuzzles(), new RegionPuzzles.OneStar());
            case "two-stars" -> Puzzles.oneAtATime(what, new RegionPuzzles.TwoStars());
            case "star-battle" -> PublishedPuzzles.solve(Path.of(what), peers, comparison);
            case "regions" -> Puzzles.inBatches(what, peers, comparison);
            case "design" -> Puzzles.design(what);
            case "levels" -> Puzzles.levels(Path.of(what));
            case "tour" -> comparison.run(against(closedTour(what), peers), Optional.empty());
            case "odd-tour" ->
                comparison.run(List.of(oddTour(Integer.parseInt(what) + 1), closedTour(what)), Optional.empty());
            case "ends" -> FixedEnds.sample(Integer.parseInt(what));
            case "shapes" -> new Shapes().measure(Integer.parseInt(what));
            case "all-tours" ->
                comparison.run(
                        onOneCore(TimedCommand.boardwalk("knight", "count", what, "--threads", "1"), peers),
                        SAME_PATHS);
            case "closed" ->
                comparison.run(
                        onOneCore(TimedCommand.boardwalk("knight", "count", what, "--closed", "--threads", "1"), peers),
                        SAME_COUNT);
            case "small-heap" -> new OtherVersion(arguments[arguments.length - 1], comparison).compareHeaps(what);
            case "start-up" ->
                comparison.run(
                        List.of(TimedCommand.boardwalk("queens", "list", what), TimedCommand.bareJvm()),
                        Optional.empty());
            case "class" -> ClassOfReports.mark(Integer.parseInt(what), comparison);
            case "version" -> new OtherVersion(what, comparison).compare();
            case "spark" -> Cluster.against(what, arguments[arguments.length - 1], comparison);
            case "estimate" -> Cluster.estimate(Integer.parseInt(what));
            default -> {
                System.err.println(USAGE);
                System.exit(2);
            }
        }
    }

    private static TimedCommand queensCount(String size, int threads) {
        return TimedCommand.boardwalk("queens", "count", size, "--threads", Integer.toString(threads))
                .inHeap("1g");
    }

    private static TimedCommand closedTour(String side) {
        return TimedCommand.boardwalk("knight", "tour", side, "--closed", "--format", "moves")
                .inHeap("256m");
    }

    private static TimedCommand oddTour(int side) {
        String centre = side / 2 + "," + side / 2;
        return TimedCommand.boardwalk("knight", "tour", Integer.toString(side), "--start", centre, "--format", "moves")
                .inHeap("256m");
    }

    private static boolean mentions(String count, String output) {
        return output.matches("(?s).*\\b" + count + "\\b.*");
    }

    private static List<TimedCommand> onOneCore(TimedCommand ours, List<TimedCommand> others) {
        return against(ours, others).stream().map(TimedCommand::onOneCore).toList();
    }

    static List<TimedCommand> against(TimedCommand ours, List<TimedCommand> others) {
        return Stream.concat(Stream.of(ours), others.stream()).toList();
    }
}
