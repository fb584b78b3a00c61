package dev.boardwalk.domain.queens.count;

import java.util.function.Supplier;

/** One implementation of the join's innermost loops. All kernels give the same result for every unit of work. */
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
