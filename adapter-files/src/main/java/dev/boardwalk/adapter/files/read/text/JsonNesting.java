package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows the brackets of JSON from line to line. Answers in JSON are found as in any other text, so this is only for what
 * JSON adds: the size that an object states, and a list that never ends.
 */
final class JsonNesting {
    private static final int DEEPEST = 32;
    private static final Pattern START = Pattern.compile("\\[\\s*+(?:[\\[{\"\\]\\d]|$)|\\{\\s*+(?:\"|$)");
    private static final Pattern SIZE = Pattern.compile("\"(n|rows|cols)\"\\s*+:\\s*+([1-9]\\d{0,8})\\b");

    private final InputFile file;
    private int depth;
    private int depthOfSize;
    private int rows;
    private int cols;

    JsonNesting(InputFile file) {
        this.file = file;
    }

    boolean isOpen() {
        return depth > 0;
    }

    /** Reads the next line, and returns what holds for the first list in it. */
    AnswerLine.Context follow(String text) {
        if (depth == 0
                && ("[{".indexOf(text.charAt(0)) < 0 || !START.matcher(text).lookingAt())) {
            return AnswerLine.Context.PLAIN;
        }
        Optional<Dimensions> size = statedSize();
        Matcher key = SIZE.matcher(text);
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol == '[' || symbol == '{') {
                size = size.or(() -> symbol == '[' ? statedSize() : Optional.empty());
                if (++depth > DEEPEST) {
                    throw file.refusal(Message.of("file.too-deep", DEEPEST));
                }
            } else if ((symbol == ']' || symbol == '}') && depth > 0 && --depth < depthOfSize) {
                depthOfSize = rows = cols = 0;
            } else if (symbol == '"' && key.region(at, text.length()).lookingAt()) {
                depthOfSize = depth;
                rows = key.group(1).equals("cols") ? rows : Integer.parseInt(key.group(2));
                cols = key.group(1).equals("rows") ? cols : Integer.parseInt(key.group(2));
            }
        }
        return new AnswerLine.Context(true, size, Optional.empty());
    }

    private Optional<Dimensions> statedSize() {
        return rows > 0 && cols > 0 ? Optional.of(new Dimensions(rows, cols)) : Optional.empty();
    }
}
