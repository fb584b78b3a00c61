package dev.boardwalk.application.count;

import dev.boardwalk.application.TourBoards;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.ScratchSpace;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.count.LayerStore;
import dev.boardwalk.domain.knight.count.TourCount;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * Counts the knight's tours of a board on this machine. It refuses a count that cannot fit, gives the {@link TourCount}
 * a place for its <em>layers</em>, each of which is all that it knows after one step, and runs it on the cores.
 */
public final class TourCounter {
    /** With a scratch folder, even layers that fit in memory are stored this often, so that a stop loses little. */
    private static final long NANOS_BETWEEN_SAVES = 1_000_000_000;

    /** A board with holes can be far easier than its forecast, so it is judged by its layers after this long. */
    private static final long TRIAL_NANOS = 5_000_000_000L;

    private final Executor executor;
    private final ScratchSpace scratchSpace;
    private final Machine machine;
    private final Ticker ticker;
    private final Logger log;

    @Inject
    public TourCounter(
            Executor executor, ScratchSpace scratchSpace, Machine machine, Ticker ticker, ILoggerFactory logs) {
        this.executor = executor;
        this.scratchSpace = scratchSpace;
        this.machine = machine;
        this.ticker = ticker;
        this.log = logs.getLogger(TourCounter.class.getName());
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
        TourCountNeeds needs = request.threads().isPresent()
                ? new TourCountNeeds(
                        count.forecast(), machine, request.threads().getAsInt())
                : TourCountNeeds.withThreadsThatFit(
                        count.forecast(), machine, request.scratch().isPresent());
        Run run = new Run(count, needs, listener, budget);
        try {
            return request.scratch().isPresent()
                    ? run.onDisk(request.scratch().get())
                    : run.unlessItLacks(
                            TourCountNeeds::lackInMemory, TourCount.Storage.inMemory(needs.unpackedBytes()), 0);
        } catch (OutOfMemoryError e) {
            throw new MachineException(needs.outgrown(request.scratch().isPresent()), e);
        }
    }

    /** One count, from the check of its needs to its result. */
    private final class Run {
        private final TourCount count;
        private final TourCountNeeds needs;
        private final CountSolutions.Listener listener;
        private final Budget budget;
        private final long start = ticker.nanos();
        private long lastSave = start;
        private boolean isOnTrial;

        Run(TourCount count, TourCountNeeds needs, CountSolutions.Listener listener, Budget budget) {
            this.count = count;
            this.needs = needs;
            this.listener = listener;
            this.budget = budget;
        }

        Optional<BigInteger> onDisk(String name) {
            try (ScratchSpace.Folder folder = scratchSpace.open(name, count.problem(), count.layoutName())) {
                int stepsDone = folder.saved().map(LayerStore.Summary::steps).orElse(0);
                if (stepsDone > 0) {
                    listener.noted(Message.of("count.resuming-at-square", stepsDone, count.stepCount()));
                }
                long room = folder.room();
                Optional<BigInteger> result = unlessItLacks(
                        latest -> latest.lackOnDisk(stepsDone, name, room),
                        new TourCount.Storage(needs.unpackedBytes(), Optional.of(folder), this::storesNext),
                        stepsDone);
                if (result.isPresent()) {
                    folder.discard();
                }
                return result;
            }
        }

        private boolean storesNext(long layerBytes) {
            long now = ticker.nanos();
            if (layerBytes <= needs.unpackedBytes() && now - lastSave < NANOS_BETWEEN_SAVES) {
                return false;
            }
            log.debug(
                    "Storing the layer after step {}; the one before takes {} MB unpacked",
                    (int) count.stepsDone() + 1,
                    layerBytes >> 20);
            lastSave = now;
            return true;
        }

        Optional<BigInteger> unlessItLacks(
                Function<TourCountNeeds, Optional<Message>> lack, TourCount.Storage storage, int stepsDone) {
            isOnTrial = lack.apply(needs).isPresent();
            if (!count.problem().board().hasHoles()) {
                endTrial(lack);
            }
            TourProgress progress = new TourProgress(count, needs.forecast(), stepsDone, ticker, listener);
            Runnable whileWaiting = () -> {
                if (isOnTrial && ticker.nanos() - start > TRIAL_NANOS) {
                    endTrial(lack);
                }
                progress.reportIfDue();
            };
            return count.count(new TourPassScheduler(executor, needs.threads(), budget, whileWaiting), storage);
        }

        private void endTrial(Function<TourCountNeeds, Optional<Message>> lack) {
            isOnTrial = false;
            TourCountNeeds revised = new TourCountNeeds(count.forecast(), machine, needs.threads());
            if (lack.apply(revised).isPresent()) {
                // The message gives the first forecast, so that a run with the heap that it names needs no trial.
                throw new MachineException(lack.apply(needs).orElseThrow(), null);
            }
        }
    }
}
