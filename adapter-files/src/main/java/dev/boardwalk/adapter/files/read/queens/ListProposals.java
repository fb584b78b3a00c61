package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.QueensAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes the {@link ListLayout}s that some lines might have. It tries the commonest separators and lengths of the lists in them.
 * For lines such as {@code 1 2 4 1 3} and {@code 2 3 1 4 2}, it proposes both five columns, and an index with four.
 */
final class ListProposals {
    private static final int SMALLEST = 4;
    private static final int MOST_SEPARATORS = 4;
    private static final int MOST_LENGTHS = 4;
    private static final int MOST_LABELS = 20;

    /** So long a list that is right after its first number cannot be chance, even if nothing shows that number to be an index. */
    private static final int BEYOND_CHANCE = 9;

    private ListProposals() {}

    static List<Layout<QueensAnswer>> of(List<AnswerLine> lines, OptionalInt givenSize, boolean hasDrawings) {
        Frequencies<String> separators = Frequencies.of(lines.stream()
                .flatMap(line -> line.tokens().runs().stream()
                        .filter(run -> run.length() >= SMALLEST)
                        .map(line.tokens()::separator)));
        List<Layout<QueensAnswer>> layouts = new ArrayList<>();
        for (Optional<String> separator : Stream.concat(
                        separators.commonest(MOST_SEPARATORS).stream().map(Optional::of),
                        Stream.of(Optional.<String>empty()))
                .toList()) {
            List<NumberList> all = lines.stream()
                    .flatMap(line -> NumberList.allIn(line, separator).stream())
                    .filter(list -> list.length() >= SMALLEST)
                    .toList();
            for (int length :
                    Frequencies.of(all.stream().map(NumberList::length)).commonest(MOST_LENGTHS)) {
                List<NumberList> lists =
                        all.stream().filter(list -> list.length() == length).toList();
                if (separator.isPresent() && length > SMALLEST && beginsWithAnIndex(lists, givenSize)) {
                    layouts.add(layoutOf(lists, separator, 1, hasDrawings));
                }
                layouts.add(layoutOf(lists, separator, 0, hasDrawings));
            }
        }
        return layouts;
    }

    /** The first numbers must count upwards or belong to a label. Otherwise a list that is too long could pass. */
    private static boolean beginsWithAnIndex(List<NumberList> lists, OptionalInt givenSize) {
        NumberList first = lists.get(0);
        boolean isInLabel = lists.stream().allMatch(list -> list.label().matches(".*[\\p{L}.#]"));
        boolean countsUp = IntStream.range(1, lists.size())
                .allMatch(index ->
                        lists.get(index).value(0) > lists.get(index - 1).value(0));
        boolean fitsTheSize = givenSize.equals(OptionalInt.of(first.length() - 1));
        // An array that is indexed from 1 has an unused first place.
        boolean isUnused = lists.stream()
                        .allMatch(list -> list.value(0) == 0
                                && IntStream.range(1, list.length()).noneMatch(index -> list.value(index) == 0))
                && fitsTheSize;
        boolean isBeyondChance = lists.size() > 1 || fitsTheSize || first.length() > BEYOND_CHANCE || isInLabel;
        return isUnused
                || (countsUp && isBeyondChance && (first.value(0) <= 1 || isInLabel))
                || (first.label().endsWith(".") && isInLabel);
    }

    /** The base and the labels are those of the right lists, or of all the lists if none is right. */
    private static ListLayout layoutOf(
            List<NumberList> lists, Optional<String> separator, int indexes, boolean hasDrawings) {
        Function<NumberList, Integer> baseOf =
                list -> IntStream.range(indexes, list.length()).anyMatch(index -> list.value(index) == 0) ? 0 : 1;
        List<NumberList> right = lists.stream()
                .filter(list -> list.isRight(indexes, baseOf.apply(list)))
                .toList();
        List<NumberList> examples = right.isEmpty() ? lists : right;
        int base = Frequencies.of(examples.stream().map(baseOf)).commonest(1).get(0);
        Stream<String> labels = examples.stream().map(NumberList::label);
        return new ListLayout(
                lists.get(0).length() - indexes,
                base,
                separator,
                indexes,
                Set.copyOf(Frequencies.of(labels).commonest(MOST_LABELS)),
                hasDrawings);
    }
}
