package dev.boardwalk.application.model.list;

import java.time.Duration;

/** Receives the items of a list, each as soon as it is found. */
@FunctionalInterface
public interface ListListener<T> {
    /** Receives an item and its place in the whole list, from 1. */
    void found(long number, T item);

    /** Called many times a second during the search, with the time since the listener last received an item. */
    default void searching(Duration sinceLastItem) {}
}
