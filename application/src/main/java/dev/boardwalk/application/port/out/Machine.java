package dev.boardwalk.application.port.out;

/** What there is to compute with. */
public record Machine(int cores, long heapBytes) {}
