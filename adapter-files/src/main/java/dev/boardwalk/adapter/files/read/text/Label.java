package dev.boardwalk.adapter.files.read.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text that stands before the data on a line: a title, a prompt, a time stamp, or a numbering such as
 * {@code No. 1}. {@link #split} separates a line's label from its data.
 *
 * @param words a {@code #} and then the label without its digits and spaces, so that {@code No. 1} and {@code No. 2}
 *     are equal; empty if there is no label
 * @param numbered whether the label numbers what follows, as {@code No. 1} does and {@code Total:} does not
 */
public record Label(String words, boolean numbered) {
    public static final Label NONE = new Label("", false);
    /** The label of every row under a table's header. Such a row counts as numbered. */
    static final Label TABLE_ROW = new Label("#", true);

    /** A label is looked for only in about this many characters, which keeps very long lines cheap. */
    private static final int MAX_LENGTH = 200;
    /** The symbols that may come before a word, as in {@code --- Case 1} or {@code *** Results}. */
    private static final String DECORATION = "[-=*#~_>/+\\s\"'\\[(]*+";
    /** A letter, or the replacement character that stands for a letter in an unknown encoding. */
    private static final String LETTER = "[\\p{L}\\uFFFD]";

    private static final String PLACEHOLDER = String.join("|", NumberTokens.PLACEHOLDERS);

    /** The {@code None} of {@code [None, None, 1, 3]}, which stands for a number and is no word of a label. */
    private static final String PLACEHOLDER_IN_A_LIST = "(?:" + PLACEHOLDER + ")[,;\\s]++(?:" + PLACEHOLDER + "|-?\\d)";

    /**
     * Two or more letters, or any Chinese characters. A run of the letters that draw boards, such as {@code oxoo}, is
     * no word. Nor are letters before a digit or a slash, which begin a chess name such as {@code ab12} or a FEN.
     */
    private static final String WORD = "(?!" + PLACEHOLDER_IN_A_LIST + ")(?![qxo皇后口]++(?!" + LETTER
            + "))(?:\\p{IsHan}++|" + LETTER + "{2,}+(?![\\d/]))";

    /** The ways in which programs number their answers or steps. */
    private static final Pattern NUMBERING = Pattern.compile(String.join(
            "|",
            // No. 1, Solution 3 of 92:, 第1种方法为:; but not "Board 3 x 4"
            DECORATION
                    + "(?:(?:no|nr|sol)(?:[.\\s]|(?=\\d++[:\\s]++[\\d.(\\[{]))|number|solution|case|answer|board|tour|step|move|第|解法?|方案|方法|答案)"
                    + "\\s*+[#.]?\\s*+\\d++(?!\\s*+[x×]\\s*+\\d{1,2}+(?:$|[,:]|\\s\\p{L}{2}))(?:\\s*+of\\s++\\d++)?\\s*+\\p{IsHan}*+[.):,\\]]?",
            // #1
            "#\\d++[.:]?(?=\\s|$)",
            // The 1 of "1 (0,0)" and "1 a1"
            "\\d++(?=\\s++(?:\\(\\s*+\\d++\\s*+,|[a-z]\\d))",
            // "1:", "1)", "1." and "1、", unless the next number is written the same way, as in "1. 3. 0. 2."
            "\\d++(?::(?!\\d++:)|\\)|\\.(?=\\s++(?!\\d++\\.(?:\\s|$)))|、(?!.*、))",
            // "(1)" and "[1]", unless the data is written that way too, as in "(2) (4) (1) (3)"
            "\\(\\d++\\):?(?!\\s*+\\(\\d++\\))",
            "\\[\\d++\\]:?(?=\\s++[^\\[\\s])"));
    /** One piece of a title or a prompt. The pieces that hold numbers are listed so that those do not pass for data. */
    private static final Pattern REMARK = Pattern.compile(String.join(
            "|",
            // N = 8; but in "Enter n: 2 4 1 3" the number begins the answer
            "n\\s*+[=:]\\s*+\\d{1,3}+(?=\\s*+(?:$|:|,?\\s*+\\p{L}{2}))[:,]?",
            // The "n=4" of "n=4 2 4 1 3"
            "n=\\d{1,3}+,?(?=\\s)",
            // 8 x 8
            "\\d{1,2}+\\s*+[x×]\\s*+\\d{1,2}+(?=\\s*+(?:$|[:,]|" + WORD + ")),?",
            // 8 queens
            "\\d++[-\\s]*+(?:queens?|皇后)",
            // One word, or "x:", or the colon that ends a label
            DECORATION + WORD + "(?:[,!?\"']|\\.(?=\\s++\\p{L}|$))?",
            "\\p{L}\\s*+[:=]",
            "[:=](?![=>])"));
    /**
     * The rest of a label that has begun, up to its colon, as in {@code Tour from a2:}. It may hold two numbers at
     * most, and no bracket or quote that could open JSON, so that it does not swallow data.
     */
    private static final Pattern TO_THE_COLON = Pattern.compile("(?:[^\\d:{\\[\"]*+\\d++){0,2}+[^\\d:{\\[\"]*+:");

    /**
     * A date or a time of day, such as {@code 2024-05-01} or {@code 12:30:45}. It is replaced by a word, because its
     * numbers are no data wherever they stand.
     */
    private static final Pattern TIMESTAMP = Pattern.compile(
            "\\[?(?<![\\d:/.-])(?:\\d{4}([-/.])\\d\\d?\\1\\d\\d?t?|\\d\\d?([-/.])\\d\\d?\\2\\d{4}|\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d++)?z?)"
                    + "(?![-/.:]\\d)\\]?");

    /**
     * The {@code (8)} of {@code 1 5 8 6 3 7 2 4 (8)}. A list of distinct solutions may end each line with the size of
     * the solution's family: the number of different boards that its rotations and reflections give.
     */
    private static final Pattern FAMILY_SIZE = Pattern.compile("\\s\\([1248]\\)$");

    /** The {@code 11.} above a drawing, which would otherwise look like a row of three squares. */
    private static final Pattern HEADING_NUMBER = Pattern.compile("[1-9]\\d{1,2}\\.");

    private static final Pattern DIGITS_AND_SPACES = Pattern.compile("[\\d\\s]+");

    /** A line's label and the rest of it. */
    public record Split(Label label, String body) {}

    /**
     * Splits a line into its label and its body. It takes numberings and remarks off the front until none matches, so
     * {@code Solution 1 (n=4): 2 4 1 3} leaves the body {@code 2 4 1 3}.
     */
    public static Split split(String text) {
        if (isPlainGridRow(text)) {
            return new Split(NONE, text);
        }
        if (text.length() <= 4 && HEADING_NUMBER.matcher(text).matches()) {
            return new Split(new Label("#.", true), "");
        }
        String line = text.length() > MAX_LENGTH || startsWithData(text, 0)
                ? text
                : TIMESTAMP.matcher(text).replaceAll("time ");
        int end = line.length();
        if (line.endsWith(")")
                && end > 4
                && FAMILY_SIZE.matcher(line).region(end - 4, end).matches()) {
            end -= 4;
        }
        int at = 0;
        boolean numbered = false;
        Matcher numbering = NUMBERING.matcher(line);
        Matcher remark = REMARK.matcher(line);
        Matcher toTheColon = TO_THE_COLON.matcher(line);
        while (at < Math.min(end, MAX_LENGTH) && !startsWithData(line, at)) {
            int window = Math.min(end, at + MAX_LENGTH);
            if (numbering.region(at, window).lookingAt()) {
                numbered = true;
                at = numbering.end();
            } else if (remark.region(at, window).lookingAt()) {
                at = remark.end();
            } else if (at > 0
                    && line.lastIndexOf(':', at) < 0
                    && toTheColon.region(at, window).lookingAt()) {
                at = toTheColon.end();
            } else {
                break;
            }
            while (at < end && Character.isWhitespace(line.charAt(at))) {
                at++;
            }
        }
        Label label = at == 0
                ? NONE
                : new Label(
                        "#" + DIGITS_AND_SPACES.matcher(line.substring(0, at)).replaceAll(""), numbered);
        return new Split(label, line.substring(at, end).strip());
    }

    /**
     * Whether the line is a plain row of a board, such as {@code . q . .}. A large file has millions, so they skip the
     * patterns.
     */
    static boolean isPlainGridRow(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (". q#*".indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether a last number or two numbers begin here, as in {@code 15863724}, {@code 2 4 1 3} or {@code (0,1)}. Most
     * lines of a large file begin so, and need no pattern.
     */
    private static boolean startsWithData(String line, int from) {
        int first = from + (line.charAt(from) == '(' ? 1 : 0);
        int at = first;
        while (at < line.length() && NumberTokens.isDigit(line.charAt(at))) {
            at++;
        }
        return at > first
                && (at == line.length()
                        || (at + 1 < line.length()
                                && " ,\t".indexOf(line.charAt(at)) >= 0
                                && Character.isDigit(line.charAt(at + 1))));
    }

    /** Whether there is a label that numbers nothing, such as the prompt {@code Enter n:} or a title. */
    public boolean isRemark() {
        return !numbered && !words.isEmpty();
    }
}
