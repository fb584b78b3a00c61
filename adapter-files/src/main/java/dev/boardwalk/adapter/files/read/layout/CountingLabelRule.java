package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.SquareTokens;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the labels that number their lines, in any language: those whose number goes up by one from each line to the next, as
 * {@code Zeile 1:} and {@code Zeile 2:} do. What follows such a label is data, where what follows a prompt may be an echo.
 */
public final class CountingLabelRule implements LayoutRule {
    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        Map<Label, Integer> lastNumbers = new HashMap<>();
        Set<Label> counting = new HashSet<>();
        for (DataLine line : sample) {
            if (line.label().isRemark() && holdsData(line) && line.text().endsWith(line.body())) {
                Template.of(line.text()
                                .substring(0, line.text().length() - line.body().length()))
                        .numbers()
                        .stream()
                        .findFirst()
                        .ifPresent(number -> {
                            if (Objects.equals(lastNumbers.put(line.label(), number), number - 1)) {
                                counting.add(line.label());
                            }
                        });
            }
        }
        Rewriter rewriter = line -> List.of(
                counting.contains(line.label())
                        ? line.rewritten(new Label(line.label().words(), true), line.body())
                        : line);
        return Optional.of(rewriter).filter(any -> !counting.isEmpty());
    }

    /** One or two numbers after a counter are more often a measurement, as in {@code generation 3: 27}, than data. */
    private static boolean holdsData(DataLine line) {
        return (line.numbers().isRow() && line.numbers().numberCount() > 2)
                || (line.squares().size() == 1 && line.squares().style() == SquareTokens.Style.CHESS);
    }
}
