package dev.boardwalk.adapter.cli.io;

/** Writes prompts, notes, errors and the progress line to stderr, which keeps them apart from the results. */
public final class Notices {
    private static final String ERASE_LINE = "\r\033[K";

    private final Streams streams;
    private final Output err;
    private final boolean quiet;
    private boolean lineIsDrawn;

    public Notices(Streams streams, boolean quiet) {
        this.streams = streams;
        this.err = new Output(streams.err(), streams.textCharset());
        this.quiet = quiet;
    }

    /** Prints a line that the user must see, even under {@code --quiet}. */
    public void error(String text) {
        redraw("");
        writeRaw(text + "\n");
    }

    /** Prints a line unless {@code --quiet} was given. */
    public void note(String text) {
        if (!quiet) {
            error(text);
        }
    }

    /** Prints a note only at a terminal, because it would clutter a script's log. */
    public void noteAtTerminal(String text) {
        if (streams.errKind() == Streams.Kind.TERMINAL) {
            note(text);
        }
    }

    public void prompt(String text) {
        if (!quiet) {
            // At a terminal the answer is typed on the same line, and the user's Enter ends that line.
            writeRaw(text + (streams.inKind() == Streams.Kind.TERMINAL ? " " : "\n"));
        }
    }

    /** Returns whether a line can be drawn over and over, as a progress bar is. */
    public boolean canRedraw() {
        return !quiet && streams.takesEscapes(streams.errKind());
    }

    /** Replaces the line that the last call drew. An empty text wipes it. */
    public synchronized void redraw(String text) {
        boolean lineWasDrawn = lineIsDrawn;
        lineIsDrawn = false;
        if (lineWasDrawn || !text.isEmpty()) {
            // The two escape sequences turn line wrapping off and on again. Only one row is erased, so a bar that
            // wrapped in a narrow window would leave its old rows behind.
            writeRaw(ERASE_LINE + (text.isEmpty() ? "" : "\033[?7l" + text + "\033[?7h"));
        }
        lineIsDrawn = !text.isEmpty();
    }

    public void bell() {
        if (streams.errKind() == Streams.Kind.TERMINAL) {
            writeRaw("\007");
        }
    }

    private synchronized void writeRaw(String text) {
        try {
            err.text(text).flush();
        } catch (Output.WriteException unreportable) {
            // A failure of stderr cannot be reported anywhere, and it must not stop the results.
        }
    }
}
