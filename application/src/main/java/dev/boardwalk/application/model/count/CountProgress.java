package dev.boardwalk.application.model.count;

import java.time.Duration;
import java.util.Optional;

/** How many steps of a count are done, and how long the rest will take once that can be told. */
public record CountProgress(long done, long total, Duration elapsed, Optional<Duration> left) {}
