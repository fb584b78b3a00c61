package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Holds stdin, stdout and stderr, what each is connected to, and the environment variables. Commands use these and not
 * {@code System}'s, so that tests can supply their own.
 *
 * @param charset the encoding that the locale reports for text; formats for programs are always UTF-8
 * @param inCharset the encoding of the lines that a game reads
 * @param lineEditor opens the terminal for editing lines, if these are the process's own streams
 */
public record Streams(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Kind inKind,
        Kind outKind,
        Kind errKind,
        Charset charset,
        Map<String, String> environment,
        Charset inCharset,
        Supplier<Optional<PlayerLines>> lineEditor) {
    public Streams(
            InputStream in,
            OutputStream out,
            OutputStream err,
            Kind inKind,
            Kind outKind,
            Kind errKind,
            Charset charset,
            Map<String, String> environment) {
        this(in, out, err, inKind, outKind, errKind, charset, environment, charset, Optional::empty);
    }

    /** Returns these streams with a file or a named pipe in place of stdout. */
    public Streams writingTo(OutputStream file, Kind kind) {
        return new Streams(in, file, err, inKind, kind, errKind, charset, environment, inCharset, lineEditor);
    }

    /** The encoding in which text for people is written. */
    public Charset textCharset() {
        return usable(charset);
    }

    /** The C locale reports ASCII, which cannot encode Chinese. UTF-8 is then the likeliest real encoding. */
    static Charset usable(Charset reported) {
        return reported.equals(US_ASCII) ? UTF_8 : reported;
    }

    /** Whether a failed write means only that the program that reads stdout has closed it, as {@code | head} does. */
    public boolean isClosedPipe(Output.WriteException failure) {
        return outKind == Kind.PIPE || failure.getCause() instanceof Output.ClosedPipeException;
    }
    /** Says what is at the other end of a stream. */
    public enum Kind {
        TERMINAL,
        PIPE,
        FILE
    }

    /** Returns whether a stream of this kind understands the escape sequences for colours and cursor movement. */
    public boolean takesEscapes(Kind kind) {
        return kind == Kind.TERMINAL
                && !environment.getOrDefault("TERM", "dumb").equals("dumb");
    }

    public boolean takesColour() {
        return takesEscapes(outKind) && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }
}
