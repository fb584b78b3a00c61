package dev.boardwalk.adapter.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class UnitBatcherTest {
    @Test
    void everyUnitThatIsNotDoneIsHandedOutOnce() {
        Tally done = new Tally(List.of(new Tally.Range(0, 7), new Tally.Range(40, 41), new Tally.Range(500, 900)), 0);
        UnitBatcher batcher = new UnitBatcher(done, 1000);
        int[] times = new int[1000];
        done.done().forEach(range -> LongStream.range(range.from(), range.to()).forEach(unit -> times[(int) unit]++));
        while (batcher.hasNext()) {
            Tally.Range range = batcher.next(2);
            LongStream.range(range.from(), range.to()).forEach(unit -> times[(int) unit]++);
            batcher.measured(range.to() - range.from(), 1000);
        }
        assertThat(times).containsOnly(1);
    }

    /** Simulates N = 19, where each core's first task waits half a second for the compiler. */
    @Test
    void aShortCountIsCutIntoFewTasksInSpiteOfASlowStart() {
        UnitBatcher batcher = new UnitBatcher(Tally.NOTHING, 97_240);
        int tasks = 0;
        while (batcher.hasNext()) {
            Tally.Range range = batcher.next(2);
            long units = range.to() - range.from();
            batcher.measured(units, 70_000 * units + (tasks++ < 2 ? 500_000_000 : 0));
        }
        assertThat(tasks).isBetween(7, 25);
    }

    /** Simulates a count much like N = 22, where one unit in four takes 80 ms on average and the others no time. */
    @Test
    void aThousandCoresStayBusyAtTwentyTwoAndEndTogether() {
        int cores = 1000;
        UnitBatcher batcher = new UnitBatcher(
                Tally.NOTHING,
                new CountJob(QueensProblem.empty(22), false).plan(0).units());
        RandomGenerator random = new SplittableRandom(22);
        record Running(long end, long units, long nanos) {}
        PriorityQueue<Running> running = new PriorityQueue<>(Comparator.comparingLong(Running::end));
        long now = 0;
        long work = 0;
        while (batcher.hasNext() || !running.isEmpty()) {
            while (running.size() < cores && batcher.hasNext()) {
                Tally.Range range = batcher.next(cores);
                long nanos = LongStream.range(range.from(), range.to())
                        .map(unit -> random.nextInt(4) == 0 ? random.nextLong(160_000_000) : 0)
                        .sum();
                running.add(new Running(now + nanos, range.to() - range.from(), nanos));
                work += nanos;
            }
            Running first = running.remove();
            now = first.end();
            batcher.measured(first.units(), first.nanos());
        }
        assertThat((double) work / cores / now)
                .as("the share of the time that cores are busy")
                .isGreaterThan(0.9);
    }
}
