package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a file is, as far as its first bytes and its name show. */
enum FileKind {
    /** It is no archive, so it goes to the readers of text. */
    PLAIN,
    ZIP,
    /** It is a zip only inwardly, as an office document or a Java program is. Its parts are no answers. */
    DOCUMENT,
    /** It may hold answers, but it cannot be opened, as a rar cannot. */
    OTHER_ARCHIVE;

    /** So many bytes are needed, since the mark of a tar comes late. */
    static final int HEAD_LENGTH = 262;

    private static final Pattern ZIP_START = Pattern.compile("PK(\\x03\\x04|\\x05\\x06|\\x07\\x08)");

    /** The marks of rar, 7z, gzip, xz, bzip2, zstd and tar. */
    private static final Pattern OTHER_START = Pattern.compile(
            "Rar!\\x1A\\x07|7z\\xBC\\xAF|\\x1F\\x8B\\x08|\\xFD7zXZ|BZh\\d1AY&SY|\\x28\\xB5\\x2F\\xFD|.{256}\\x00ustar",
            Pattern.DOTALL);

    private static final Pattern DOCUMENT_ENDING = Pattern.compile(
            "\\.((doc|dot|xls|xlt|ppt|pps|pot|vsd)[xmb]|o[dt][tspgf]|pages|numbers|key|xmind|epub|[jw]ar|apk)$",
            Pattern.CASE_INSENSITIVE);

    /** A document in a pipe has no name, but the name of its first part follows the 30 bytes of that part's header. */
    private static final Pattern DOCUMENT_START =
            Pattern.compile(".{30}(\\[Content_Types]\\.xml|_rels/|docProps/|mimetypeapplication/)", Pattern.DOTALL);

    static FileKind of(String name, byte[] firstBytes) {
        String head = new String(firstBytes, ISO_8859_1);
        if (ZIP_START.matcher(head).lookingAt()) {
            return DOCUMENT_ENDING.matcher(name).find()
                            || DOCUMENT_START.matcher(head).lookingAt()
                    ? DOCUMENT
                    : ZIP;
        }
        if (OTHER_START.matcher(head).lookingAt()) {
            return OTHER_ARCHIVE;
        }
        // A zip whose start is lost must be reported as damaged. As a binary file it would count for nothing.
        boolean isNoText = "PK\003".startsWith(head) || head.indexOf(0) >= 0;
        return isNoText && name.toLowerCase(Locale.ROOT).endsWith(".zip") ? ZIP : PLAIN;
    }
}
