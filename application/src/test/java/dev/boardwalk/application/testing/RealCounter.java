package dev.boardwalk.application.testing;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.count.LocalCountEngine;
import dev.boardwalk.application.count.QueensCounter;
import dev.boardwalk.application.count.SolutionCounter;
import dev.boardwalk.application.count.TourCounter;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.KernelSource;
import dev.boardwalk.application.port.out.ScratchSpace;
import java.util.concurrent.Executor;
import org.slf4j.helpers.NOPLoggerFactory;

/** The real counting use case, for tests that do not build the injector. */
public final class RealCounter {
    public static final ScratchSpace NO_SCRATCH = (name, problem, layoutName) -> {
        throw new UnsupportedOperationException("These counts fit in memory");
    };

    private RealCounter() {}

    public static CountSolutions on(Machine machine) {
        Executor threads = work -> new Thread(work).start();
        return new SolutionCounter(
                new QueensCounter(
                        new LocalCountEngine(threads, KernelSource.SCALAR, machine, new NOPLoggerFactory()),
                        new MemoryCheckpoints(),
                        System::nanoTime,
                        new NOPLoggerFactory()),
                new TourCounter(threads, NO_SCRATCH, machine, System::nanoTime, new NOPLoggerFactory()),
                new Deadlines(System::nanoTime));
    }
}
