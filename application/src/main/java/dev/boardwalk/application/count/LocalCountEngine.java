package dev.boardwalk.application.count;

import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.port.out.KernelSource;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.CountPlan;
import dev.boardwalk.domain.queens.count.Kernel;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * Runs the units of a count of queens on this machine. Each thread repeatedly takes the next unit that is not done. By
 * default there is one thread per core, or fewer if the heap cannot hold that many counters.
 *
 * <p>A <em>unit</em> is one of the numbered, independent pieces into which the count is split. Each thread has a
 * <em>counter</em> of its own to work through units with, and all share some tables. The <em>kernel</em> is the code of
 * the innermost loops, which may use the processor's vector instructions.
 */
public final class LocalCountEngine implements CountEngine {
    private static final long RESERVED_BYTES = 24 << 20;

    private final Executor executor;
    private final KernelSource kernels;
    private final Machine machine;
    private final Logger log;

    /** The executor must run as many tasks at once as it is given. */
    @Inject
    public LocalCountEngine(Executor executor, KernelSource kernels, Machine machine, ILoggerFactory logs) {
        this.kernels = kernels;
        this.log = logs.getLogger(LocalCountEngine.class.getName());
        this.executor = executor;
        this.machine = machine;
    }

    @Override
    public void run(
            CountJob job, Tally done, CountResources resources, Results results, Budget budget, Runnable whileWaiting) {
        long tableBytes = machine.heapBytes() / 4;
        CountPlan plan = job.plan(tableBytes);
        long workersThatFit = (machine.heapBytes() - RESERVED_BYTES - Math.min(tableBytes, plan.tableBytes()))
                / plan.bytesPerCounter();
        int workers = (int) Math.min(
                resources.threads().orElse((int) Math.max(1, Math.min(machine.cores(), workersThatFit))),
                plan.units() - done.unitsDone());
        if (workers > workersThatFit) {
            // The heap that the message suggests includes the tables, which get up to a quarter of it, and 10% to
            // spare.
            long needed = RESERVED_BYTES + workers * plan.bytesPerCounter();
            throw new MachineException(
                    Message.of(
                            "count.needs-memory",
                            Long.toString(((needed + Math.min(needed / 3, plan.tableBytes())) * 11 / 10) >> 20),
                            workers,
                            machine.heapBytes() >> 20),
                    null);
        }
        Kernel kernel = CountEngine.allowed(kernels, resources).kernelFor(job);
        log.debug("Counting with the {} kernel; threads: {}", kernel, workers);
        AtomicLong nextUnit = new AtomicLong();
        ParallelRunner.run(executor, workers, budget, whileWaiting, stopped -> {
            CountPlan.UnitCounter counter = plan.newCounter(kernel);
            while (!stopped.isSpent()) {
                long unit = nextUnit.updateAndGet(next -> done.nextPending(next) + 1) - 1;
                OptionalLong sum = unit < plan.units() ? counter.count(unit, stopped) : OptionalLong.empty();
                if (sum.isEmpty()) {
                    return;
                }
                results.add(new Tally.Range(unit, unit + 1), sum.getAsLong());
            }
        });
    }
}
