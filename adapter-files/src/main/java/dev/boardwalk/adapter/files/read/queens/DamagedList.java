package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.Statements;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A line that has the label of a {@link ListLayout}'s answers, but no whole list after it. It is a wrong answer if it plainly
 * set out to be a list, as {@code 3 1 x 2}, {@code 3 1} and {@code [None, None, None, None]} did. It is only in doubt if it may
 * be a remark, as {@code Solution 2: not checked} may.
 *
 * @param cells the numbers and words after the label
 */
record DamagedList(AnswerLine line, ListLayout layout, List<String> cells, boolean isCertain) {
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,;|\"'\\[\\](){}<>]++");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}(?:\\.0*+)?");

    /** Returns nothing if the line lacks the label, or is something else, such as {@code 4 queens, 0 conflicts}. */
    static Optional<DamagedList> in(AnswerLine line, String label, ListLayout layout, Optional<AnswerLine> lastAnswer) {
        return line.textAfter(label)
                .map(rest -> new DamagedList(line, layout, cellsOf(rest, layout), /* isCertain= */ true))
                .flatMap(found -> found.weigh(label, lastAnswer));
    }

    private static List<String> cellsOf(String text, ListLayout layout) {
        String list = text.replaceFirst("(?<=.)[\\])}].*", "");
        String apart = layout.separator()
                .filter(between -> !between.isEmpty())
                .map(between -> list.replace(between, " "))
                .orElse(list);
        return BETWEEN_CELLS
                .splitAsStream(apart)
                .filter(cell -> !cell.isEmpty())
                .limit(layout.size() + 100L)
                .toList();
    }

    private Optional<DamagedList> weigh(String label, Optional<AnswerLine> lastAnswer) {
        boolean hasAnIndex = label.contains("0")
                || (layout.indexes() > 0
                        && !cells.isEmpty()
                        && Tokens.isDigit(cells.get(0).charAt(0)));
        // A time of day has more numbers than a label that counts the answers.
        boolean isNumbered = hasAnIndex
                && label.chars().anyMatch(Character::isLetter)
                && label.chars().filter(symbol -> symbol == '0').count() < 3;
        if (isNumbered && lastAnswer.filter(this::hasIndexOf).isPresent()) {
            return Optional.empty();
        }
        if (layout.separator().isEmpty() ? looksPacked() : looksListed(label, lastAnswer.isPresent())) {
            return Optional.of(this);
        }
        if (isNumbered && words().isEmpty()) {
            return Optional.of(this);
        }
        boolean stopsAtOnce = !label.isEmpty()
                && lastAnswer.isPresent()
                && words().isEmpty()
                && (!line.context().inJson() || line.text().endsWith("]"));
        boolean endsInACrash = !cells.isEmpty() && NUMBER.matcher(cells.get(0)).matches() && Statements.isCrash(line);
        return Optional.of(new DamagedList(line, layout, cells, /* isCertain= */ false))
                .filter(any -> isNumbered || stopsAtOnce || endsInACrash);
    }

    private List<String> words() {
        return cells.stream().filter(cell -> !NUMBER.matcher(cell).matches()).toList();
    }

    private boolean looksPacked() {
        String packed = String.join("", cells);
        long digits = packed.chars()
                .filter(symbol -> symbol >= '0' + layout.base() && symbol < '0' + layout.base() + layout.size())
                .count();
        return digits >= Math.max(3, layout.size() / 2)
                && packed.length() <= Math.min(layout.size() + 1, digits + 2)
                && !packed.contains(".");
    }

    private boolean looksListed(String label, boolean isAfterAnAnswer) {
        long columns = cells.stream()
                .filter(cell -> NUMBER.matcher(cell).matches()
                        && (layout.indexes() > 0 || Double.parseDouble(cell) <= layout.size()))
                .count();
        List<String> words = words();
        if (words.stream()
                .anyMatch(word -> word.chars().anyMatch(Character::isLetter)
                        || word.chars().noneMatch(Tokens::isDigit))) {
            // One word, such as None, may stand for the columns that were never filled in. Several words are a
            // sentence.
            return cells.size() == layout.size() + layout.indexes()
                    && Set.copyOf(words).size() == 1
                    && columns + words.size() == cells.size()
                    && (isAfterAnAnswer || !label.isEmpty() || columns > 2);
        }
        // Two bare numbers before the first answer are more likely to be an echo of the input.
        boolean mayBeAnEcho = !isAfterAnAnswer
                && label.isEmpty()
                && Tokens.isDigit(line.text().charAt(line.text().length() - 1));
        return 2 * columns >= cells.size() && columns >= (mayBeAnEcho ? 3 : 2);
    }

    private boolean hasIndexOf(AnswerLine other) {
        return line.tokens()
                .numbers()
                .findFirst()
                .equals(other.tokens().numbers().findFirst());
    }

    /** Whether this line only announces the list on a later line, as {@code Solution 2:} or {@code [2]} may. */
    boolean isHeadingOf(AnswerLine list) {
        return line.tokens().numbers().count() == 1
                && (line.text().startsWith("[")
                        || (line.tokens().count() > 1
                                && hasIndexOf(list)
                                && cells.size() <= layout.indexes() + words().size()));
    }

    void report(Layout.Findings<QueensAnswer> findings) {
        if (!isCertain || (line.hasUndecodableBytes() && String.join("", cells).contains("\uFFFD"))) {
            findings.doubt(line);
        }
        // JSON that is cut off is reported once, at the end of the file.
        else if (!line.context().inJson() || line.text().contains("]")) {
            findings.answer(answer(), /* isPlain= */ false);
        }
    }

    private QueensAnswer answer() {
        List<String> columns = layout.separator().isPresent()
                ? cells.stream().skip(layout.indexes()).toList()
                : cells.size() == 1 && cells.get(0).matches("\\d++")
                        ? List.of(cells.get(0).split("", cells.get(0).length()))
                        : cells.stream()
                                .limit(1)
                                .map(first -> String.join(" ", cells))
                                .toList();
        return columns.stream()
                .filter(cell -> !cell.matches("-?\\d{1,9}"))
                .findFirst()
                .map(cell -> QueensAnswer.flawed(layout.form(), line.number(), Flaws.notANumber(cell)))
                .orElseGet(() -> QueensAnswer.onOneLine(
                        layout.form(),
                        line.number(),
                        QueensAnswer.squares(
                                columns.size(),
                                row -> new Square(row, Integer.parseInt(columns.get(row)) - layout.base()))));
    }
}
