package dev.boardwalk.adapter.cli.io;

/** How a command ended. Scripts rely on the numbers. */
public enum ExitCode {
    DONE(0),
    /** Proved impossible, nothing to list, or the game was lost. */
    NO(1),
    BAD_INPUT(2),
    GAVE_UP(3),
    /** The machine failed: disk, memory, or a bug. */
    FAILED(4),
    INTERRUPTED(130);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }
}
