package dev.boardwalk.adapter.files.read.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Decodes a file's name whose encoding is not stated. Chinese Windows writes such names in GBK, and other systems in
 * UTF-8. It is a charset because the JDK's zip readers take one for the names that lack the UTF-8 flag. It must be given
 * a whole name at once.
 */
public final class NameCharset extends Charset {
    public static final Charset INSTANCE = new NameCharset();

    /** A Chinese character, or an accented letter beside a plain one. GBK seldom yields these when it is read as UTF-8. */
    private static final Pattern SIGN_OF_UTF_8 =
            Pattern.compile("[^\\x00-\\u07FF]|[A-Za-z][\\u00C0-\\u017F]|[\\u00C0-\\u017F][a-z]");

    private NameCharset() {
        super("x-utf-8-or-gbk", new String[0]);
    }

    /** Some names in GBK, such as 郑伟, are also valid UTF-8. Common Chinese characters are then the likelier reading. */
    private static String decodeName(byte[] name) {
        boolean isUtf8 = isValid(name, UTF_8)
                && (SIGN_OF_UTF_8.matcher(new String(name, UTF_8)).find() || !isValid(name, Charset.forName("GB2312")));
        return new String(name, isUtf8 ? UTF_8 : Charset.forName("GB18030"));
    }

    private static boolean isValid(byte[] name, Charset charset) {
        return Arrays.equals(new String(name, charset).getBytes(charset), name);
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new CharsetDecoder(this, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                if (out.remaining() < in.remaining()) {
                    return CoderResult.OVERFLOW;
                }
                byte[] name = new byte[in.remaining()];
                in.get(name);
                out.put(decodeName(name));
                return CoderResult.UNDERFLOW;
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return UTF_8.newEncoder();
    }

    @Override
    public boolean contains(Charset other) {
        return equals(other);
    }
}
