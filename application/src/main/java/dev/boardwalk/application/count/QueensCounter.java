package dev.boardwalk.application.count;

import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.CountPlan;
import dev.boardwalk.domain.queens.count.VectorKernel;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.OptionalLong;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * Runs one count of N-Queens solutions on a {@link CountEngine}. It resumes from the checkpoint if there is one, and
 * saves and reports the progress while the engine works.
 *
 * <p>The count is split into numbered <em>units</em> of work. A {@link Tally} says which are done and what they add up
 * to, and a <em>checkpoint</em> is a tally that has been saved.
 */
public final class QueensCounter {
    private static final long NANOS_BEFORE_ADVICE = 5_000_000_000L;

    private final CountEngine engine;
    private final CheckpointStore checkpoints;
    private final Ticker ticker;
    private final Logger log;

    /** Stands in for the checkpoint when the user asked for none, and saves nothing. */
    private static final class NoCheckpoint implements CheckpointStore.Checkpoint {
        @Override
        public Tally saved() {
            return Tally.NOTHING;
        }

        @Override
        public void save(Tally tally) {}

        @Override
        public void close() {}
    }

    @Inject
    public QueensCounter(CountEngine engine, CheckpointStore checkpoints, Ticker ticker, ILoggerFactory logs) {
        this.engine = engine;
        this.checkpoints = checkpoints;
        this.ticker = ticker;
        this.log = logs.getLogger(QueensCounter.class.getName());
    }

    /** Returns the number of solutions, or nothing if the budget ran out first. */
    OptionalLong count(
            CountJob job, CountSolutions.QueensRequest request, CountSolutions.Listener listener, Budget budget) {
        CountPlan plan = job.plan(0);
        long units = plan.units();
        log.debug("Counting N = {} in {} units, split as {}", job.problem().size(), units, plan.splitName());
        try (CheckpointStore.Checkpoint checkpoint = request.checkpoint().isPresent()
                ? checkpoints.open(request.checkpoint().get(), new CheckpointSubject(job, plan.splitName(), units))
                : new NoCheckpoint()) {
            Tally start = checkpoint.saved();
            if (start.unitsDone() > 0) {
                listener.noted(Message.of("count.resuming", 100 * start.unitsDone() / units));
            }
            long startNanos = ticker.nanos();
            boolean newerJavaWouldHelp =
                    !request.resources().scalarOnly() && job.isLongJoin() && VectorKernel.needsNewerJava();
            TallyAccumulator accumulator = new TallyAccumulator(start);
            CheckpointSaver saver = new CheckpointSaver(checkpoint, ticker, listener);
            TimeLeftEstimator estimator = new TimeLeftEstimator(ticker, start.unitsDone(), units);
            try {
                if (start.unitsDone() < units) {
                    engine.run(job, start, request.resources(), accumulator, budget, () -> {
                        Tally now = accumulator.tally();
                        saver.saveIfDue(now);
                        listener.progressed(estimator.progressAt(now.unitsDone()));
                        if (newerJavaWouldHelp && ticker.nanos() - startNanos > NANOS_BEFORE_ADVICE) {
                            listener.advised(Message.of("count.newer-java"));
                        }
                    });
                }
            } finally {
                saver.save(accumulator.tally());
            }
            Tally end = accumulator.tally();
            return end.unitsDone() == units ? OptionalLong.of(plan.total(end.sum())) : OptionalLong.empty();
        }
    }
}
