package dev.boardwalk.application.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.testing.MemoryCheckpoints;
import dev.boardwalk.application.testing.RealCounter;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.CountPlan;
import dev.boardwalk.domain.queens.count.Kernel;
import dev.boardwalk.domain.queens.count.VectorKernel;
import dev.boardwalk.domain.search.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.helpers.NOPLoggerFactory;

class QueensCounterTest {
    private static final QueensProblem BOARD = QueensProblem.empty(8);
    private static final long UNITS = new CountJob(BOARD, false).plan(0).units();
    private static final Tally.Range FIRST_UNIT = new Tally.Range(0, 1);

    private final AtomicLong nanos = new AtomicLong();
    private final List<Tally> saves = new ArrayList<>();
    private final List<Long> unitsCounted = new ArrayList<>();
    private final CheckpointStore memory = new MemoryCheckpoints();
    private final CountSolutions.Listener listener = mock(CountSolutions.Listener.class);
    private boolean diskFull;

    /** Counts the board on an engine, with a checkpoint, and returns whether the count was finished. */
    private boolean count(CountEngine engine) {
        CountSolutions counter = new SolutionCounter(
                new QueensCounter(
                        engine,
                        (name, subject) -> new WatchedCheckpoint(memory.open(name, subject)),
                        nanos::get,
                        new NOPLoggerFactory()),
                new TourCounter(
                        Runnable::run,
                        RealCounter.NO_SCRATCH,
                        new Machine(1, 1 << 28),
                        nanos::get,
                        new NOPLoggerFactory()),
                new Deadlines(nanos::get));
        return counter.countQueens(
                new CountSolutions.QueensRequest(
                        List.of(BOARD),
                        false,
                        CountResources.ANY,
                        Optional.of("saved"),
                        Optional.of(Duration.ofMinutes(1))),
                listener);
    }

    /** An engine that counts the missing units below {@code end}, and then stops. */
    private CountEngine upTo(long end) {
        return (job, done, threads, results, budget, whileWaiting) -> {
            CountPlan.UnitCounter counter = job.plan(0).newCounter(Kernel.SCALAR);
            for (long unit = done.nextPending(0); unit < end; unit = done.nextPending(unit + 1)) {
                results.add(
                        new Tally.Range(unit, unit + 1),
                        counter.count(unit, budget).orElseThrow());
                unitsCounted.add(unit);
            }
        };
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
    }

    @Test
    void anUnfinishedCountReportsNothingAndResumesWithoutRepeatingAUnit() {
        assertThat(count(upTo(UNITS / 2))).isFalse();
        verifyNoInteractions(listener);

        assertThat(count(upTo(UNITS))).isTrue();

        verify(listener).noted(Message.of("count.resuming", 100 * (UNITS / 2) / UNITS));
        verify(listener).counted(BOARD.dimensions(), BigInteger.valueOf(92));
        assertThat(unitsCounted).hasSize((int) UNITS).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"19, 6, false, true", "19, 4, false, false", "19, 6, true, false", "12, 6, false, false"})
    void onlyALongCountThatWouldGainIsToldOfANewerJava(int size, int seconds, boolean scalarOnly, boolean wouldGain) {
        CountEngine waiting = (job, done, resources, results, budget, whileWaiting) -> {
            pass(Duration.ofSeconds(seconds));
            whileWaiting.run();
        };
        QueensProblem board = QueensProblem.empty(size);
        CountResources resources = new CountResources(OptionalInt.empty(), scalarOnly);
        new QueensCounter(waiting, memory, nanos::get, new NOPLoggerFactory())
                .count(
                        new CountJob(board, false),
                        new CountSolutions.QueensRequest(
                                List.of(board), false, resources, Optional.empty(), Optional.empty()),
                        listener,
                        Budget.UNLIMITED);
        verify(listener, times(wouldGain && VectorKernel.needsNewerJava() ? 1 : 0))
                .advised(Message.of("count.newer-java"));
    }

    @Test
    void aFinishedCheckpointNeedsNoEngine() {
        count(upTo(UNITS));
        CountEngine idle = mock(CountEngine.class);

        assertThat(count(idle)).isTrue();
        verifyNoInteractions(idle);
    }

    @Test
    void whileTheEngineWaitsProgressIsReportedAndSavedWhenDue() {
        count((job, done, threads, results, budget, whileWaiting) -> {
            results.add(FIRST_UNIT, 5);
            whileWaiting.run();
            verify(listener).progressed(new CountProgress(1, UNITS, Duration.ZERO, Optional.empty()));
            assertThat(saves).isEmpty();

            pass(Duration.ofSeconds(1));
            whileWaiting.run();
            assertThat(saves).containsExactly(new Tally(List.of(FIRST_UNIT), 5));
        });

        assertThat(saves).hasSize(1);
    }

    @Test
    void askingTheBudgetNeitherSavesNorReports() {
        count((job, done, threads, results, budget, whileWaiting) -> {
            results.add(FIRST_UNIT, 5);
            pass(Duration.ofSeconds(59));
            assertThat(budget.isSpent()).isFalse();
            pass(Duration.ofSeconds(1));
            assertThat(budget.isSpent()).isTrue();

            assertThat(saves).isEmpty();
            verifyNoInteractions(listener);
        });

        assertThat(saves).hasSize(1);
    }

    @Test
    void anEngineThatFailsLosesNoWork() {
        CountEngine failing = (job, done, threads, results, budget, whileWaiting) -> {
            results.add(FIRST_UNIT, 5);
            throw new IllegalStateException("broken");
        };

        assertThatThrownBy(() -> count(failing)).hasMessage("broken");
        assertThat(saves).containsExactly(new Tally(List.of(FIRST_UNIT), 5));
    }

    @Test
    void aFullDiskIsAWarningAndTheCountStillEnds() {
        diskFull = true;

        assertThat(count(upTo(UNITS))).isTrue();

        verify(listener).warned(Message.of("count.not-saved", "disk full"));
        verify(listener).counted(BOARD.dimensions(), BigInteger.valueOf(92));
    }

    /** Notes each save, or fails it while the disk is full. */
    private final class WatchedCheckpoint implements CheckpointStore.Checkpoint {
        private final CheckpointStore.Checkpoint inner;

        WatchedCheckpoint(CheckpointStore.Checkpoint inner) {
            this.inner = inner;
        }

        @Override
        public Tally saved() {
            return inner.saved();
        }

        @Override
        public void save(Tally tally) throws IOException {
            if (diskFull) {
                throw new IOException("disk full");
            }
            saves.add(tally);
            inner.save(tally);
        }

        @Override
        public void close() {
            inner.close();
        }
    }
}
