package dev.boardwalk.application.port.out;

import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.Kernel;
import java.io.Serializable;

/**
 * Chooses the <em>kernel</em> of a count of queens, which is the code of its innermost loops. The scalar kernel is
 * plain Java, and the vector kernel uses the processor's vector instructions. Both give the same result. A source can
 * be sent to another machine, which then chooses for itself.
 */
@FunctionalInterface
public interface KernelSource extends Serializable {
    KernelSource SCALAR = job -> Kernel.SCALAR;

    Kernel kernelFor(CountJob job);
}
