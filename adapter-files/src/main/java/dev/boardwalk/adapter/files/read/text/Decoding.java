package dev.boardwalk.adapter.files.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Turns a file's bytes into text, and guesses the encoding from the first bytes. It is UTF-16 if they show that, UTF-8
 * if they are valid as that, and otherwise GBK, in which Chinese Windows saves text. GBK is read as its superset
 * GB18030.
 */
final class Decoding {
    private static final int SAMPLE_BYTES = 1 << 16;

    /** Stands for bytes that cannot be decoded. Unlike U+FFFD, no text that was saved properly holds this character. */
    static final char UNDECODABLE = '\uFFFF';

    private Decoding() {}

    /** A file's text, and the character set that it is read in. */
    record Text(Reader reader, Charset charset) {}

    /** {@code named} is the character set that the user gave, if any. */
    static Text text(InputStream bytes, Optional<Charset> named) throws IOException {
        BufferedInputStream in = new BufferedInputStream(bytes);
        in.mark(SAMPLE_BYTES);
        byte[] sample = in.readNBytes(SAMPLE_BYTES);
        in.reset();
        Charset charset = named.orElseGet(() -> detectCharset(sample));
        return new Text(
                new InputStreamReader(
                        in,
                        charset.newDecoder()
                                .onMalformedInput(CodingErrorAction.REPLACE)
                                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                                .replaceWith(String.valueOf(UNDECODABLE))),
                charset);
    }

    private static Charset detectCharset(byte[] sample) {
        int byteOrderMark = sample.length < 2 ? 0 : ByteBuffer.wrap(sample).getChar();
        if (byteOrderMark == 0xFEFF || byteOrderMark == 0xFFFE) {
            return StandardCharsets.UTF_16;
        }
        // Without a byte order mark, UTF-16 shows in the zero bytes of digits and spaces. They are all at even offsets
        // (big-endian, "1" is 00 31) or all at odd ones (little-endian, 31 00).
        int[] zeros = new int[2];
        for (int i = 0; i < sample.length; i++) {
            zeros[i % 2] += sample[i] == 0 ? 1 : 0;
        }
        if (4 * Math.abs(zeros[0] - zeros[1]) > sample.length) {
            return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        boolean validUtf8 = !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(sample), CharBuffer.allocate(SAMPLE_BYTES), false)
                .isError();
        return validUtf8 ? UTF_8 : Charset.forName("GB18030");
    }
}
