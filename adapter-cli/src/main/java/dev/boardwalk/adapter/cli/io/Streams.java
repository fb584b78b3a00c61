package dev.boardwalk.adapter.cli.io;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;

/**
 * What the process is connected to.
 *
 * @param charset the encoding of text for people; formats for programs are always UTF-8
 */
public record Streams(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Kind inKind,
        Kind outKind,
        Kind errKind,
        Charset charset,
        Map<String, String> environment) {
    /** What is at the other end of a stream. */
    public enum Kind {
        TERMINAL,
        PIPE,
        FILE
    }

    /** Whether a stream of this kind understands escape sequences. */
    public boolean takesEscapes(Kind kind) {
        return kind == Kind.TERMINAL
                && !environment.getOrDefault("TERM", "dumb").equals("dumb");
    }

    public boolean takesColour() {
        return takesEscapes(outKind) && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }
}
