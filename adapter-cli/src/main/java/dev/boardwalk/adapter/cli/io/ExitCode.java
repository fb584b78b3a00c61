package dev.boardwalk.adapter.cli.io;

/** The exit status of the process, which says how a command ended. Scripts rely on the numbers. */
public enum ExitCode {
    DONE(0),
    /** The answer is no: there is no solution or nothing to list, a checked answer is wrong, or the game was lost. */
    NO(1),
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
}
