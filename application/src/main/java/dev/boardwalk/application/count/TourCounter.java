package dev.boardwalk.application.count;

import dev.boardwalk.application.TourBoards;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.count.TourCount;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Counts the knight's tours of a board, by running the passes of a {@link TourCount} on this machine's cores.
 *
 * <p>The count goes over the board square by square, and a <em>pass</em> is one step of that. Passes run in order, but
 * each is split into <em>parts</em> that can run at the same time.
 */
public final class TourCounter {
    private final Executor executor;
    private final Machine machine;
    private final Ticker ticker;

    @Inject
    public TourCounter(Executor executor, Machine machine, Ticker ticker) {
        this.executor = executor;
        this.machine = machine;
        this.ticker = ticker;
    }

    /** Returns the number of tours, or nothing if the budget ran out first. */
    Optional<BigInteger> count(CountSolutions.ToursRequest request, CountSolutions.Listener listener, Budget budget) {
        TourProblem problem = new TourProblem(request.board(), request.start(), Optional.empty(), request.closed());
        TourBoards.requireASquare(problem);
        if (!problem.needsNoSearch()) {
            Limit.TOUR_SEARCH.check(problem.dimensions().area());
        }
        Optional<NoTour> obstacle = NoTourProofs.obstacle(problem);
        // A proof that there is no tour gives 0 at any size. A few small boards are only listed as having no tour, and
        // those are counted like any other.
        if (obstacle.isPresent() && !(obstacle.get() instanceof NoTour.Exhausted)) {
            return Optional.of(BigInteger.ZERO);
        }
        TourCountLimits.check(problem.dimensions(), request.closed());
        TourCount count = new TourCount(request.board(), request.start(), request.closed());
        try {
            return count.count(
                    new PassScheduler(request.threads().orElse(machine.cores()), count.passCount(), listener, budget));
        } catch (OutOfMemoryError e) {
            throw new MachineException(Message.of("count.out-of-memory", machine.heapBytes() >> 20), e);
        }
    }

    /**
     * Shares the parts of each pass among the threads. Passes differ widely in their work, so the progress that it
     * reports has no estimate of the time left.
     */
    private final class PassScheduler implements TourCount.WorkScheduler {
        private static final long REPORT_NANOS = 100_000_000;

        private final int threads;
        private final long total;
        private final CountSolutions.Listener listener;
        private final Budget budget;
        private final long start = ticker.nanos();
        private long reported;
        private long done;

        PassScheduler(int threads, long total, CountSolutions.Listener listener, Budget budget) {
            this.threads = threads;
            this.total = total;
            this.listener = listener;
            this.budget = budget;
        }

        @Override
        public boolean runParts(int parts, Supplier<IntConsumer> workers) {
            if (parts == 1) {
                workers.get().accept(0);
            } else if (!ParallelRunner.run(
                    executor, Math.min(threads, parts), budget, this::reportProgress, work(parts, workers))) {
                return false;
            }
            if (++done == total) {
                return true;
            }
            reportProgress();
            return !budget.isSpent();
        }

        private Consumer<Budget> work(int parts, Supplier<IntConsumer> workers) {
            AtomicInteger next = new AtomicInteger();
            return stopped -> {
                IntConsumer worker = workers.get();
                for (int part = next.getAndIncrement();
                        part < parts && !stopped.isSpent();
                        part = next.getAndIncrement()) {
                    worker.accept(part);
                }
            };
        }

        private void reportProgress() {
            long elapsed = ticker.nanos() - start;
            if (elapsed - reported >= REPORT_NANOS) {
                reported = elapsed;
                listener.progressed(new CountProgress(done, total, Duration.ofNanos(elapsed), Optional.empty()));
            }
        }
    }
}
