package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One line of a file of answers, with what the lines before it have said about it. */
public final class AnswerLine {
    private static final int LONGEST_LABEL = 200;

    private final TextLines.Line line;
    private final Context context;
    private @Nullable Tokens tokens;

    /**
     * What holds for a line because of the JSON or the table that it is in.
     *
     * @param statedSize the size of the board, if JSON has given it
     * @param columnFirst whether a square's column comes before its row, if a table's header has said so
     */
    public record Context(boolean inJson, Optional<Dimensions> statedSize, Optional<Boolean> columnFirst) {
        static final Context PLAIN = new Context(false, Optional.empty(), Optional.empty());
    }

    AnswerLine(TextLines.Line line, Context context) {
        this.line = line;
        this.context = context;
    }

    public int number() {
        return line.number();
    }

    /** The text in lower case, without the spaces around it. */
    public String text() {
        return line.text();
    }

    public int indent() {
        return line.indent();
    }

    /** Whether a blank line comes just before it. */
    public boolean afterGap() {
        return line.afterGap();
    }

    public boolean hasUndecodableBytes() {
        return line.hasUndecodableBytes();
    }

    public Context context() {
        return context;
    }

    /** The start of the line as the file has it, to show to the user. */
    public String excerpt(int length) {
        String written = line.written().replace(Decoding.UNDECODABLE, '\uFFFD').stripTrailing();
        return written.length() <= length ? written : written.substring(0, length) + "...";
    }

    public Tokens tokens() {
        if (tokens == null) {
            tokens = new Tokens(text());
        }
        return tokens;
    }

    /** Whether the line has neither letters nor digits, as the lines between the rows of a table do not. */
    public boolean isRule() {
        return text().chars().noneMatch(Character::isLetterOrDigit);
    }

    /**
     * The text before a place, without spaces and with {@code 0} for each number. So {@code Solution 12:} and
     * {@code Solution 3:} have the same label.
     */
    public String labelBefore(int end) {
        StringBuilder label = new StringBuilder();
        String text = text();
        for (int at = Math.max(0, end - LONGEST_LABEL); at < end; at++) {
            char symbol = text.charAt(at);
            if (Tokens.isDigit(symbol)
                    ? at == 0 || !Tokens.isDigit(text.charAt(at - 1))
                    : symbol != ' ' && symbol != '\t') {
                label.append(Tokens.isDigit(symbol) ? '0' : symbol);
            }
        }
        return label.toString();
    }

    /** The text after a label, if the line begins with that one. */
    public Optional<String> textAfter(String label) {
        String text = text();
        int at = 0;
        for (int i = 0; i < label.length(); i++) {
            while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
                at++;
            }
            boolean isNumber = label.charAt(i) == '0';
            if (at == text.length()
                    || (isNumber ? !Tokens.isDigit(text.charAt(at)) : text.charAt(at) != label.charAt(i))) {
                return Optional.empty();
            }
            do {
                at++;
            } while (isNumber && at < text.length() && Tokens.isDigit(text.charAt(at)));
        }
        return Optional.of(text.substring(at).strip());
    }
}
