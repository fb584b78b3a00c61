package dev.boardwalk.application.model.list;

import java.util.Optional;

/**
 * Says how a listing of N-Queens solutions or knight's tours ended.
 *
 * @param found the number of items found, including the skipped ones
 * @param obstacle why the whole list is empty, if it is
 */
public record ListResult<R>(long found, boolean gaveUp, Optional<R> obstacle) {}
