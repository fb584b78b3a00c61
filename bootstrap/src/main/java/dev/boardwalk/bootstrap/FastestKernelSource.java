package dev.boardwalk.bootstrap;

import dev.boardwalk.application.port.out.KernelSource;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.Kernel;
import dev.boardwalk.domain.queens.count.VectorKernel;

/**
 * Supplies the fastest kernel for a count of N-Queens solutions. A kernel is the count's innermost loops: the scalar
 * one works on one number at a time, and the vector one on several at once, with Java's Vector API.
 *
 * <p>That API is in a Java module that is not loaded by default, so this class loads it if the count is long enough to
 * gain from it. The usual {@code --add-modules} would print a warning at every start. Loading it here calls an internal
 * class of the JDK, which {@code Add-Exports} in the jar's manifest allows.
 */
public record FastestKernelSource() implements KernelSource {

    @Override
    public Kernel kernelFor(CountJob job) {
        if (job.isLongJoin() && VectorKernel.canRun()) {
            load();
        }
        return job.fastestKernel();
    }

    private static void load() {
        // The tests run the vector kernel with its bounds checks. Here they would slow a count by a tenth.
        System.setProperty("jdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK", "0");
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException unavailable) {
            // This Java lacks the module or the export, so the count will use the scalar kernel.
        }
    }
}
