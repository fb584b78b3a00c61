package dev.boardwalk.application.model.check;

/** The time limit ran out in the middle of a file, so the file gets no verdict. */
public final class OutOfTimeException extends RuntimeException {}
