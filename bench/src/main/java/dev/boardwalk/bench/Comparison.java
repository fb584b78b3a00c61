package dev.boardwalk.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Times several commands against each other. They run in turns, so that a noisy machine slows them all alike. */
record Comparison(int rounds) {
    /** Says whether an output agrees with the first command's. */
    @FunctionalInterface
    interface Agreement {
        boolean holds(String first, String other);
    }

    /** Prints each median, and the first command's time over each other's. Returns the medians. */
    double[] run(List<TimedCommand> commands, Optional<Agreement> agreement) throws IOException, InterruptedException {
        double[][] seconds = new double[commands.size()][rounds];
        String answer = "";
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < commands.size(); i++) {
                TimedCommand.Run run = commands.get(i).run(agreement.isPresent());
                answer = round + i == 0 ? run.output() : answer;
                if (run.exit() != 0
                        || (agreement.isPresent() && !agreement.get().holds(answer, run.output()))) {
                    throw new IllegalStateException(commands.get(i).name() + " failed or disagrees: " + run);
                }
                seconds[i][round] = run.seconds();
            }
        }
        for (int i = 0; i < commands.size(); i++) {
            Arrays.sort(seconds[i]);
            double median = seconds[i][rounds / 2];
            String result = i == 0 ? answer : String.format(Locale.ROOT, "ratio %.2f", seconds[0][rounds / 2] / median);
            System.out.printf(
                    Locale.ROOT,
                    "%8.3f s (%.3f to %.3f)  %s  %s%n",
                    median,
                    seconds[i][0],
                    seconds[i][rounds - 1],
                    commands.get(i).name(),
                    result);
        }
        return Arrays.stream(seconds).mapToDouble(sorted -> sorted[rounds / 2]).toArray();
    }
}
