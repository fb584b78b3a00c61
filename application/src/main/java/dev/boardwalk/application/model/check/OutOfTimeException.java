package dev.boardwalk.application.model.check;

/** Thrown when the time limit runs out while a file of answers is being read. That file gets no report. */
public final class OutOfTimeException extends RuntimeException {}
