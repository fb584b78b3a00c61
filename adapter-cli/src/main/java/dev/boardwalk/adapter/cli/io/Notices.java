package dev.boardwalk.adapter.cli.io;

/** Prompts, notes and errors, on stderr. */
public final class Notices {
    private final Streams streams;
    private final Output err;
    private final boolean quiet;

    public Notices(Streams streams, boolean quiet) {
        this.streams = streams;
        this.err = new Output(streams.err(), streams.charset());
        this.quiet = quiet;
    }

    /** Something the user must hear, even under {@code --quiet}. */
    public void error(String text) {
        raw(text + "\n");
    }

    public void note(String text) {
        if (!quiet) {
            error(text);
        }
    }

    /** A note that would only clutter a script's log. */
    public void aside(String text) {
        if (streams.errKind() == Streams.Kind.TERMINAL) {
            note(text);
        }
    }

    public void prompt(String text) {
        if (!quiet) {
            // At a terminal, the echo of the answer ends the line.
            raw(text + (streams.inKind() == Streams.Kind.TERMINAL ? " " : "\n"));
        }
    }

    public void bell() {
        if (streams.errKind() == Streams.Kind.TERMINAL) {
            raw("\007");
        }
    }

    private synchronized void raw(String text) {
        try {
            err.text(text).flush();
        } catch (Output.WriteException unreportable) {
            // There is nowhere left to say so, and the results matter more.
        }
    }
}
