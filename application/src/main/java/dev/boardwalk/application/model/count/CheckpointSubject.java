package dev.boardwalk.application.model.count;

import dev.boardwalk.domain.queens.count.CountJob;

/**
 * Identifies the count that a checkpoint belongs to: what is counted, and how the work is split into units. A count may
 * resume only from a checkpoint with the same subject.
 *
 * <p>A checkpoint is the saved progress of a count of queens, and a unit is one numbered piece of its work.
 */
public record CheckpointSubject(CountJob job, String splitName, long units) {}
