package dev.boardwalk.domain.queens.count;

import java.util.function.Supplier;

/**
 * One implementation of the innermost loops of an N-Queens count, the {@link JoinLoops}. The scalar kernel is plain
 * Java, and the one from {@link VectorKernel} uses the processor's vector instructions. All kernels give the same
 * results, and differ only in speed.
 */
public final class Kernel {
    public static final Kernel SCALAR = new Kernel("scalar", ScalarLoops::new);

    private final String name;
    private final Supplier<JoinLoops> loops;

    Kernel(String name, Supplier<JoinLoops> loops) {
        this.name = name;
        this.loops = loops;
    }

    JoinLoops newLoops() {
        return loops.get();
    }

    @Override
    public String toString() {
        return name;
    }
}
