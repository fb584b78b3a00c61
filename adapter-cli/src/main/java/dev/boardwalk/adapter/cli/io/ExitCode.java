package dev.boardwalk.adapter.cli.io;

import java.util.Collections;
import java.util.Set;

/** The exit status of the process, which says how a command ended. Scripts rely on the numbers. */
public enum ExitCode {
    DONE(0),
    /** The answer is no: there is no solution or nothing to list, a checked answer is wrong, or the game was lost. */
    NO(1),
    /** Some of the files or boards could not be read, and the others have their results. */
    SOME_INPUT_BAD(2),
    BAD_INPUT(2),
    /** The command stopped before it had an answer, as when its time ran out. */
    GAVE_UP(3),
    /** The command failed through no fault of its input, as with a full disk, too little memory or a bug. */
    FAILED(4),
    INTERRUPTED(130);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }

    /** Whether the command ran to its end, so that what it wrote may replace an older file. */
    public boolean hasResult() {
        return this == DONE || this == NO || this == SOME_INPUT_BAD;
    }

    /** Returns the code of a command that has several inputs: the highest that any of them earned. */
    public static ExitCode ofAll(Set<ExitCode> codes) {
        ExitCode highest = codes.isEmpty() ? DONE : Collections.max(codes);
        return highest == BAD_INPUT && codes.size() > 1 ? SOME_INPUT_BAD : highest;
    }
}
