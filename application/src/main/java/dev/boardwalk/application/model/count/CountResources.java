package dev.boardwalk.application.model.count;

import java.util.OptionalInt;

/**
 * Says what a count may run on. Neither choice changes its result or its checkpoint.
 *
 * @param threads how many pieces of the work to run at a time, if the user chose a number
 * @param scalarOnly whether the code that uses the processor's vector instructions is ruled out, so that a result can
 *     be confirmed without it
 */
public record CountResources(OptionalInt threads, boolean scalarOnly) {
    public static final CountResources ANY = new CountResources(OptionalInt.empty(), /* scalarOnly= */ false);
}
