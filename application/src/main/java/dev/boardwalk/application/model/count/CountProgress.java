package dev.boardwalk.application.model.count;

import java.time.Duration;
import java.util.Optional;

/**
 * The progress of a running count, for showing to the user.
 *
 * @param done how many of the {@code total} pieces of work are finished
 * @param left the estimated time left, if there is an estimate yet
 */
public record CountProgress(long done, long total, Duration elapsed, Optional<Duration> left) {}
