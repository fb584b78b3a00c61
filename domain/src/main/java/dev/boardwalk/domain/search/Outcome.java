package dev.boardwalk.domain.search;

import java.util.Optional;
import java.util.function.Function;

/**
 * The result of a search: it found what it looked for, proved that there is none, or gave up.
 *
 * @param <T> what was looked for
 * @param <R> the kind of proof that there is none
 */
public sealed interface Outcome<T, R> {
    /** The search succeeded. */
    record Found<T, R>(T value) implements Outcome<T, R> {}

    /** It is proved that there is nothing to find. */
    record Impossible<T, R>(R reason) implements Outcome<T, R> {}

    /** The budget ran out, which proves nothing. */
    record GaveUp<T, R>() implements Outcome<T, R> {}

    /** Applies a change to the value that was found. Any other outcome is returned as it is. */
    default <U> Outcome<U, R> map(Function<T, U> change) {
        if (this instanceof Found<T, R> found) {
            return new Found<>(change.apply(found.value()));
        }
        return this instanceof Impossible<T, R> impossible ? new Impossible<>(impossible.reason()) : new GaveUp<>();
    }

    default Optional<T> found() {
        return this instanceof Found<T, R> found ? Optional.of(found.value()) : Optional.empty();
    }
}
