package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.Axis;
import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds grids of steps whose rows are labelled with letters, on the left or on both sides, and takes the letters off. */
final class LetteredRowsRule implements LayoutRule {
    private static final Pattern LETTERED =
            Pattern.compile("[|\\s]*+(\\p{L})(?:[\\s,;:|)│]++)(.*\\d)(?:[\\s,;|│]++\\1)?[|│\\s]*+");

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        List<String> letters = sample.stream()
                .map(line -> LETTERED.matcher(line.text()))
                .filter(Matcher::matches)
                .map(row -> row.group(1))
                .toList();
        Rewriter rewriter = line -> {
            Matcher row = LETTERED.matcher(line.text());
            return List.of(row.matches() ? line.rewritten(Label.NONE, row.group(2)) : line);
        };
        return Optional.of(rewriter).filter(any -> Axis.counts(letters));
    }
}
