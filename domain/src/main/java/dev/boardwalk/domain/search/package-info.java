/**
 * What every search has in common. A {@link Budget} tells it when to give up, and an {@link Outcome} says how it ended.
 * To be watched, a backtracking search is written as a {@link SearchTree}, which a {@link BacktrackingStepper} walks
 * one step at a time.
 */
@NullMarked
package dev.boardwalk.domain.search;

import org.jspecify.annotations.NullMarked;
