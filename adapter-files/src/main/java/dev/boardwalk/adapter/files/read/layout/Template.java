package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.WrittenPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line taken apart into its whole numbers and the text around them. {@code queen 1 in column 5} has the numbers 1 and 5, and
 * the gaps {@code queen}, {@code incolumn} and an empty one. Gaps have no spaces, because programs pad their numbers.
 */
public record Template(List<String> gaps, List<Integer> numbers) {
    public static Template of(String text) {
        List<String> gaps = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        StringBuilder gap = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            if (NumberTokens.isDigit(text.charAt(at))) {
                long value = 0;
                for (; at < text.length() && NumberTokens.isDigit(text.charAt(at)); at++) {
                    value = Math.min(WrittenPath.BEYOND_ANY_BOARD, 10 * value + text.charAt(at) - '0');
                }
                numbers.add((int) value);
                gaps.add(gap.toString());
                gap.setLength(0);
            } else {
                gap.append(Character.isWhitespace(text.charAt(at)) ? "" : text.charAt(at));
                at++;
            }
        }
        // The last line of a list often lacks the comma or the arrow that ends the others.
        while (!gap.isEmpty() && ",;.->→".indexOf(gap.charAt(gap.length() - 1)) >= 0) {
            gap.setLength(gap.length() - 1);
        }
        gaps.add(gap.toString());
        return new Template(gaps, numbers);
    }

    /** This line's numbers, if it ends in a template. The first line of a list often follows a prompt on the same line. */
    Optional<List<Integer>> numbersIfItEndsIn(List<String> template) {
        int skipped = gaps.size() - template.size();
        if (skipped < 0 || !gaps.subList(skipped + 1, gaps.size()).equals(template.subList(1, template.size()))) {
            return Optional.empty();
        }
        boolean matches = template.get(0).isEmpty()
                ? skipped == 0 && gaps.get(0).isEmpty()
                : gaps.get(skipped).endsWith(template.get(0));
        return matches ? Optional.of(numbers.subList(skipped, numbers.size())) : Optional.empty();
    }
}
