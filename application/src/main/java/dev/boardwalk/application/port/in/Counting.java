package dev.boardwalk.application.port.in;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** Counting solutions. */
public interface Counting {
    /** The number of solutions, or none if the time ran out: a partial count is no result. */
    Optional<BigInteger> countQueens(int size, Optional<Duration> timeout);
}
