package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row of a grid of steps, such as {@code 10 7 # 5}.
 *
 * */
final class StepRow {
    /** A mark such as {@code #} or {@code .}, for a square that was not visited. */
    static final int UNVISITED = Integer.MIN_VALUE;

    /** The knight herself, who stands on the step after the highest. */
    static final int KNIGHT = UNVISITED + 1;

    private static final Pattern BLANK_CELL = Pattern.compile("\\| ++(?=\\|)");

    private final int[] cells;
    private final Optional<String> badCell;

    private StepRow(int[] cells, Optional<String> badCell) {
        this.cells = cells;
        this.badCell = badCell;
    }

    static StepRow of(int[] numbers) {
        return new StepRow(numbers, Optional.empty());
    }

    /** The cell's number, or one of the two constants. */
    int cell(int col) {
        return cells[col];
    }

    /** The first cell that is neither a number nor a mark for an unvisited square. */
    Optional<String> badCell() {
        return badCell;
    }

    /** The rows in a line, after any label. A line has several if it is a list of lists. */
    static List<StepRow> allIn(AnswerLine line) {
        String text =
                line.text().contains("| ") ? BLANK_CELL.matcher(line.text()).replaceAll("| . ") : line.text();
        Tokens tokens = text.equals(line.text()) ? line.tokens() : new Tokens(text);
        int first = 0;
        int end = tokens.count();
        int label = text.contains("[[")
                ? text.indexOf("[[")
                : IntStream.of(':', '=', '>')
                        .filter(mark -> text.indexOf(mark) >= 0)
                        .map(text::lastIndexOf)
                        .max()
                        .orElse(-1);
        while (first < end && (tokens.start(first) < label || isLongWord(tokens, first))) {
            first++;
        }
        while (end > first && isLongWord(tokens, end - 1)) {
            end--;
        }
        List<StepRow> rows = new ArrayList<>();
        for (int token = first + 1; token <= end; token++) {
            boolean endsAList = token - first > 2
                    && token < end
                    && text.charAt(tokens.end(token - 1)) != ' '
                    && tokens.between(token - 1, token).contains("],[");
            if (token == end || endsAList) {
                rows.add(of(tokens, first, token, text));
                first = token;
            }
        }
        return rows;
    }

    private static boolean isLongWord(Tokens tokens, int token) {
        return tokens.isWord(token) && (tokens.end(token) - tokens.start(token) > 1 || tokens.initial(token) > 'z');
    }

    private static StepRow of(Tokens tokens, int first, int end, String text) {
        int[] cells = new int[end - first];
        int count = 0;
        Optional<String> badCell = Optional.empty();
        for (int token = first; token < end; token++) {
            int start = token;
            while (token + 1 < end && tokens.end(token) == tokens.start(token + 1)) {
                token++;
            }
            if (start == token && tokens.isNumber(token)) {
                cells[count++] = tokens.value(token);
                continue;
            }
            String cell = text.substring(tokens.start(start), tokens.end(token));
            cells[count++] = cell.matches("[kn♞♘]") ? KNIGHT : UNVISITED;
            badCell = badCell.or(() -> Optional.of(cell)
                    .filter(any -> cell.length() > 1 && cell.chars().anyMatch(Character::isLetterOrDigit)));
        }
        return new StepRow(Arrays.copyOf(cells, count), badCell);
    }

    int length() {
        return cells.length;
    }

    long numbers() {
        return Arrays.stream(cells).filter(cell -> cell > KNIGHT).count();
    }

    /** The row without its labels, of which there may be one on the left, or one on each side. */
    StepRow within(int left, int right) {
        return left + right == 0 || length() <= left + right
                ? this
                : new StepRow(Arrays.copyOfRange(cells, left, length() - right), badCell);
    }

    /** Whether the row numbers the columns. It cannot hold steps, because squares side by side are no knight's move apart. */
    boolean isAxis() {
        int first = length() > 3 && cells[0] == UNVISITED ? 1 : 0;
        return length() > 2
                && Math.abs(cells[first + 1] - cells[first]) == 1
                && Math.min(cells[first], cells[length() - 1]) <= 1
                && Math.min(cells[first], cells[length() - 1]) >= 0
                && IntStream.range(first + 2, length())
                        .allMatch(col -> cells[col] - cells[col - 1] == cells[first + 1] - cells[first]);
    }
}
