package dev.boardwalk.application.model.count;

import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.Kernel;
import java.util.OptionalInt;

/**
 * Says what a count may run on. Neither choice changes its result or its checkpoint.
 *
 * @param threads how many units to run at a time, if the user chose a number
 * @param scalarOnly whether the vector kernel is ruled out, so that a result can be confirmed without it
 */
public record CountResources(OptionalInt threads, boolean scalarOnly) {
    public static final CountResources ANY = new CountResources(OptionalInt.empty(), false);

    public Kernel kernelFor(CountJob job) {
        return scalarOnly ? Kernel.SCALAR : job.fastestKernel();
    }
}
