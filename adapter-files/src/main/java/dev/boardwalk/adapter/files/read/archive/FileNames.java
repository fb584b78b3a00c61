package dev.boardwalk.adapter.files.read.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Decodes a file's name whose encoding is not stated. Chinese Windows writes such names in GBK, and other systems in UTF-8. */
public final class FileNames {
    /** A Chinese character, or an accented letter beside a plain one. GBK seldom yields these when it is read as UTF-8. */
    private static final Pattern SIGN_OF_UTF_8 =
            Pattern.compile("[^\\x00-\\u07FF]|[A-Za-z][\\u00C0-\\u017F\\u0300-\\u036F]|[\\u00C0-\\u017F][a-z]");

    private FileNames() {}

    /** Some names in GBK, such as 郑伟, are also valid UTF-8. Common Chinese characters are then the likelier reading. */
    public static String decode(byte[] name) {
        boolean isUtf8 = isValid(name, UTF_8)
                && (SIGN_OF_UTF_8.matcher(new String(name, UTF_8)).find() || !isValid(name, Charset.forName("GB2312")));
        return new String(name, isUtf8 ? UTF_8 : Charset.forName("GB18030"));
    }

    static boolean isValid(byte[] name, Charset charset) {
        return Arrays.equals(new String(name, charset).getBytes(charset), name);
    }
}
