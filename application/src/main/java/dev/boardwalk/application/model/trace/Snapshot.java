package dev.boardwalk.application.model.trace;

import java.util.Optional;

/**
 * A copy of a step-by-step search at one moment. It is immutable, so it can be drawn while the search goes on.
 *
 * @param lastStep the step that led here, unless none has been taken
 * @param solutions how many have been found so far
 * @param <S> what this kind of search has to show, such as its stack
 */
public record Snapshot<S>(Optional<Step> lastStep, boolean finished, long solutions, S state) {}
