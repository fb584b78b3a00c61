package dev.boardwalk.application.model.count;

import dev.boardwalk.domain.queens.count.CountJob;

/** What is counted, and how it was split. */
public record CheckpointSubject(CountJob job, String splitName, long units) {}
