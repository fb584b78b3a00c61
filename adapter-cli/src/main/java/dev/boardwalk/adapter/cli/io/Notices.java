package dev.boardwalk.adapter.cli.io;

/** Prompts, notes and errors, on stderr. */
public final class Notices {
    private static final String ERASE_LINE = "\r\033[K";

    private final Streams streams;
    private final Output err;
    private final boolean quiet;
    private boolean lineIsDrawn;

    public Notices(Streams streams, boolean quiet) {
        this.streams = streams;
        this.err = new Output(streams.err(), streams.charset());
        this.quiet = quiet;
    }

    /** Something the user must hear, even under {@code --quiet}. */
    public void error(String text) {
        redraw("");
        writeRaw(text + "\n");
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
            writeRaw(text + (streams.inKind() == Streams.Kind.TERMINAL ? " " : "\n"));
        }
    }

    /** Whether a line can be drawn over and over, as a progress bar is. */
    public boolean canRedraw() {
        return !quiet && streams.takesEscapes(streams.errKind());
    }

    /** Replaces the line that the last call drew. An empty text wipes it. */
    public synchronized void redraw(String text) {
        boolean lineWasDrawn = lineIsDrawn;
        lineIsDrawn = false;
        if (lineWasDrawn || !text.isEmpty()) {
            // Wrapping is off while it is drawn, or a narrow window would fill with old bars.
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
            // There is nowhere left to say so, and the results matter more.
        }
    }
}
