package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds a list of numbers that has other text after it or unusual text before it, as in {@code best = [2, 4, 1, 3], cost = 0}.
 * The list's own brackets show where it ends. Without brackets, the same words around it on several lines show that.
 */
public final class ListInTextRule implements LayoutRule {
    private static final String FOUR_OR_MORE = "-?\\d++(?:(?:\\s*+[,;]\\s*+|\\s++)-?\\d++(?![.\\d])){3,}+";
    private static final Pattern IN_BRACKETS = Pattern.compile("[\\[({<]\\s*+(" + FOUR_OR_MORE + ")[\\s,]*+[\\])}>]");
    private static final Pattern BARE = Pattern.compile("(?<![\\d.])" + FOUR_OR_MORE);

    /** Text beside a list must not hold a second, damaged one, which would then be lost. */
    private static final Pattern MORE_DATA =
            Pattern.compile("\\d[\\s,;]++-?\\d|[\\[({]\\s*+(?:\\d++\\s*+,|[\\])}])|\\b(?:none|null|nan)\\b");

    /** Two letters, a Chinese character, or a name with its value. A lone letter or number may be a damaged item. */
    private static final Pattern WORDS = Pattern.compile("\\p{L}{2}|\\p{IsHan}|\\p{L}\\s*+[=:]");

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        Set<List<String>> seen = new HashSet<>();
        Set<List<String>> surroundings = new HashSet<>();
        for (DataLine line : sample) {
            bareList(line).ifPresent(list -> {
                List<String> around = surroundingsOf(line, list);
                // Punctuation after the list, as in "2 4 1 3 (cost: 0)", sets the rest off even on a single line.
                if (!seen.add(around) || around.get(1).matches(".*[=:(].*")) {
                    surroundings.add(around);
                }
            });
        }
        Rewriter rewriter = line -> inBrackets(line)
                .orElseGet(() -> List.of(bareList(line)
                        .filter(list -> surroundings.contains(surroundingsOf(line, list)))
                        .map(list -> line.rewritten(labelOf(line, list), list.group()))
                        .orElse(line)));
        return Optional.of(rewriter)
                .filter(any -> !surroundings.isEmpty()
                        || sample.stream().anyMatch(line -> inBrackets(line).isPresent()));
    }

    /** Each list in brackets as a line of its own, unless the line is one plain list already. */
    private static Optional<List<DataLine>> inBrackets(DataLine line) {
        String text = line.text();
        if (line.context().fromJson()
                || line.numbers().numberCount() < 4
                || text.chars().noneMatch(symbol -> "[({<".indexOf(symbol) >= 0)) {
            return Optional.empty();
        }
        List<MatchResult> lists = IN_BRACKETS.matcher(text).results().toList();
        if (lists.isEmpty()
                || MORE_DATA.matcher(IN_BRACKETS.matcher(text).replaceAll("|")).find()) {
            return Optional.empty();
        }
        // A bare number after the bracket, as in "[2, 4, 1, 3] 0", is a score. It is no item, as those are inside.
        boolean plain = lists.size() == 1
                && isPlainList(line)
                && line.numbers().size()
                        == Template.of(lists.get(0).group(1)).numbers().size();
        return plain
                ? Optional.empty()
                : Optional.of(line.splitInto(
                        line.label(), lists.stream().map(list -> list.group(1)).toList(), line.afterGap()));
    }

    /** The one run of numbers in a line that has words beside it. */
    private static Optional<MatchResult> bareList(DataLine line) {
        if (line.context().fromJson() || isPlainList(line) || line.numbers().numberCount() < 4) {
            return Optional.empty();
        }
        String text = line.text();
        return BARE.matcher(text).results().findFirst().filter(list -> {
            String before = text.substring(0, list.start());
            String after = text.substring(list.end());
            return (before.isBlank()
                            || WORDS.matcher(before).find()
                            || before.strip().matches("\\d++\\s*+[-=>→]++"))
                    && (after.isBlank() || WORDS.matcher(after).find())
                    && !MORE_DATA.matcher(before + "|" + after).find();
        });
    }

    private static boolean isPlainList(DataLine line) {
        return line.numbers().numberCount() == line.numbers().size();
    }

    private static List<String> surroundingsOf(DataLine line, MatchResult list) {
        return Stream.of(line.text().substring(0, list.start()), line.text().substring(list.end()))
                .map(text -> String.join("#", Template.of(text).gaps()))
                .toList();
    }

    private static Label labelOf(DataLine line, MatchResult list) {
        String before = surroundingsOf(line, list).get(0);
        return before.isEmpty() ? Label.NONE : new Label("#" + before, before.contains("#"));
    }
}
