package dev.boardwalk.adapter.files.read.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;

/** What a file is, as far as its first bytes and its name show. */
public enum FileKind {
    /** It is nothing else, so it is read as text. */
    PLAIN,
    ZIP,
    TAR,
    GZIP,
    OFFICE,
    PDF,
    HTML,
    RTF,
    NOTEBOOK,
    /** It may show an answer, but only a person can read it. */
    PICTURE,
    /** It may hold answers, but it cannot be opened, as a {@code .doc} or a spreadsheet cannot. */
    OTHER_DOCUMENT,
    /** It may hold answers, but it cannot be opened, as a rar cannot. */
    OTHER_ARCHIVE,
    /** It is a zip only inwardly, as a {@code .jar} is. Its parts are no answers. */
    PROGRAM;

    /** So many bytes are needed, since the mark of a tar comes late. */
    public static final int HEAD_LENGTH = 262;

    private static final String ZIP_START = "PK(?:\\x03\\x04|\\x05\\x06|\\x07\\x08)";

    /** The first sign that fits decides. */
    private static final List<Sign> SIGNS = List.of(
            new Sign(OFFICE, ZIP_START, "do[ct][xm]|o[dt]t"),
            new Sign(PROGRAM, ZIP_START, "[jw]ar|apk|whl"),
            new Sign(
                    OTHER_DOCUMENT,
                    ZIP_START,
                    "(?:xls|xlt|ppt|pps|pot|vsd)[xmb]|o[dt][spgf]|pages|numbers|key|xmind|epub"),
            // A document in a pipe has no name, but the name of its first part follows the 30 bytes of that part's
            // header.
            new Sign(OFFICE, ZIP_START + ".{26}(?:\\[Content_Types]\\.xml|_rels/|docProps/|mimetypeapplication/)"),
            new Sign(ZIP, ZIP_START),
            new Sign(GZIP, "\\x1F\\x8B\\x08"),
            new Sign(TAR, ".{256}\\x00ustar"),
            new Sign(OTHER_ARCHIVE, "Rar!\\x1A\\x07|7z\\xBC\\xAF|\\xFD7zXZ|BZh\\d1AY&SY|\\x28\\xB5\\x2F\\xFD"),
            new Sign(PDF, "\\s*+%PDF-"),
            new Sign(RTF, "\\{\\\\rtf"),
            new Sign(OTHER_DOCUMENT, "\\xD0\\xCF\\x11\\xE0", "do[ct]x?|xlsx?|pptx?|wps|et|dps"),
            new Sign(
                    PICTURE,
                    "\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|BM.{4}\\x00{4}|RIFF.{4}(?:WEBP|AVI )|II\\*\\x00|MM\\x00\\*|.{4}ftyp|\\x1A\\x45\\xDF\\xA3"),
            new Sign(PICTURE, "", "svg"),
            new Sign(NOTEBOOK, "\\W*?\\{", "ipynb"),
            new Sign(
                    NOTEBOOK,
                    "\\{\\s*+\"(?:cells|nbformat)\"\\s*+:\\s*+(?:\\[\\s*+\\{\\s*+\"(?:cell_type|attachments)|4)"),
            new Sign(
                    HTML,
                    "(?i)[^\\w<]*+(?:<\\?xml[^>]*+>\\s*+)?<(?:!doctype html|html|head|body|pre|p|div|table|!--)[\\s>]"),
            new Sign(HTML, ".*<\\w", "html?"),
            // A file whose start is lost must be reported as damaged. As a binary file it would count for nothing.
            new Sign(ZIP, "(?:P|PK|PK\\x03)?\\z|.*\\x00", "zip"),
            new Sign(OTHER_DOCUMENT, "\\z|.*\\x00", "docx?|pdf|odt|rar|7z|t?gz|png|jpe?g"));

    /** A file is of a kind if it has this start, and a name with one of these endings. */
    private record Sign(FileKind kind, Pattern start, Pattern name) {
        Sign(FileKind kind, String start) {
            this(kind, Pattern.compile(start, Pattern.DOTALL), Pattern.compile(""));
        }

        Sign(FileKind kind, String start, String endings) {
            this(kind, Pattern.compile(start, Pattern.DOTALL), Pattern.compile("(?i)\\.(?:" + endings + ")$"));
        }
    }

    public static FileKind of(String name, byte[] firstBytes) {
        String head = new String(firstBytes, ISO_8859_1);
        return SIGNS.stream()
                .filter(sign -> sign.name().matcher(name).find()
                        && sign.start().matcher(head).lookingAt())
                .map(Sign::kind)
                .findFirst()
                .orElse(PLAIN);
    }
}
