package dev.boardwalk.adapter.files.read.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands before the data on a line: a title, a prompt, a time stamp, or a number such as {@code No. 1}.
 *
 * @param words the label without its digits, which is the same for all of a kind; empty if there is no label
 * @param numbered whether it numbers what follows
 */
public record Label(String words, boolean numbered) {
    public static final Label NONE = new Label("", false);
    static final Label TABLE_ROW = new Label("#", true);

    private static final int MAX_LENGTH = 200;
    private static final String DECORATION = "[-=*#~_>/+\\s\"'\\[(]*+";
    private static final String LETTER = "[\\p{L}\\uFFFD]";
    /** A run of the letters that draw boards is no word, and nor is the start of a chess name or a FEN. */
    private static final String WORD = "(?![qxo皇后口]++(?!" + LETTER + "))(?:\\p{IsHan}++|" + LETTER + "{2,}+(?![\\d/]))";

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
            // 1: 1) 1. 1、 unless the next number is written the same way
            "\\d++(?::(?!\\d++:)|\\)|\\.(?=\\s++(?!\\d++\\.(?:\\s|$)))|、(?!.*、))",
            // (1) and [1], likewise
            "\\(\\d++\\):?(?!\\s*+\\(\\d++\\))",
            "\\[\\d++\\]:?(?=\\s++[^\\[\\s])"));
    private static final Pattern REMARK = Pattern.compile(String.join(
            "|",
            // N = 8; but in "Enter n: 2 4 1 3" the number begins the answer
            "n\\s*+[=:]\\s*+\\d{1,3}+(?=\\s*+(?:$|:|,?\\s*+\\p{L}{2}))[:,]?",
            "n=\\d{1,3}+,?(?=\\s)",
            // 8 x 8
            "\\d{1,2}+\\s*+[x×]\\s*+\\d{1,2}+(?=\\s*+(?:$|[:,]|" + WORD + ")),?",
            // 8 queens
            "\\d++[-\\s]*+(?:queens?|皇后)",
            // One word, or "x:", or the colon that ends a label
            DECORATION + WORD + "(?:[,!?\"']|\\.(?=\\s++\\p{L}|$))?",
            "\\p{L}\\s*+[:=]",
            "[:=](?![=>])"));
    /** Once a label has begun, it runs to its colon, through anything but JSON or a row of numbers. */
    private static final Pattern TO_THE_COLON = Pattern.compile("(?:[^\\d:{\\[\"]*+\\d++){0,2}+[^\\d:{\\[\"]*+:");

    /** A date or a time of day, whose numbers are no data wherever they stand. */
    private static final Pattern TIMESTAMP = Pattern.compile(
            "\\[?(?<![\\d:/.-])(?:\\d{4}([-/.])\\d\\d?\\1\\d\\d?t?|\\d\\d?([-/.])\\d\\d?\\2\\d{4}|\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d++)?z?)"
                    + "(?![-/.:]\\d)\\]?");

    private static final Pattern FAMILY_SIZE = Pattern.compile("\\s\\([1248]\\)$");
    private static final Pattern DIGITS_AND_SPACES = Pattern.compile("[\\d\\s]+");

    /** A line's label and the rest of it. */
    public record Split(Label label, String body) {}

    public static Split split(String text) {
        if (isPlainGridRow(text)) {
            return new Split(NONE, text);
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

    /** Whether it is a plain row of a board, of which a large file has millions. */
    static boolean isPlainGridRow(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (". q#*".indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Most lines of a large file begin with two numbers, and need no pattern. */
    private static boolean startsWithData(String line, int from) {
        int first = from + (line.charAt(from) == '(' ? 1 : 0);
        int at = first;
        while (at < line.length() && Character.isDigit(line.charAt(at))) {
            at++;
        }
        return at > first
                && (at == line.length()
                        || (at + 1 < line.length()
                                && " ,\t".indexOf(line.charAt(at)) >= 0
                                && Character.isDigit(line.charAt(at + 1))));
    }

    /** Whether it is words alone, as in a prompt or a title. */
    public boolean isRemark() {
        return !numbered && !words.isEmpty();
    }
}
