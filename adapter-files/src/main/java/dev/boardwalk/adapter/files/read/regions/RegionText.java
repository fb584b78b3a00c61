package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the boards of the coloured-region puzzle from text. It splits the text into paragraphs at blank lines and at
 * rules such as {@code -----}, and {@link TextBoards} finds the boards in each.
 */
final class RegionText implements PuzzleFile.Entries {
    /** A paragraph with more characters is read in parts. It may be a million IDs. */
    private static final int LONGEST_PARAGRAPH = 100_000;

    /** A line that holds no squares: a rule, a table's frame, or the separators that a spreadsheet saves for a blank row. */
    private static final Pattern NO_SQUARES = Pattern.compile("[-+=|:\\s,;\"'\\u2500-\\u257F]+");

    private final InputFile file;

    /** Only a gap wider than the narrowest between two rows ends a paragraph, so that a double-spaced grid stays whole. */
    private final int usualGap;

    RegionText(InputFile file) {
        this.file = file;
        usualGap = narrowestGap(file);
    }

    private static int narrowestGap(InputFile file) {
        int narrowest = Integer.MAX_VALUE;
        try (TextLines text = TextLines.keepingCase(file)) {
            int previous = 0;
            for (Optional<TextLines.Line> line = next(text); line.isPresent(); line = next(text)) {
                narrowest = previous == 0
                        ? narrowest
                        : Math.min(narrowest, line.get().number() - previous);
                previous = line.get().number();
            }
        }
        return narrowest;
    }

    private static Optional<TextLines.Line> next(TextLines text) {
        Optional<TextLines.Line> line = text.next();
        while (line.isPresent() && NO_SQUARES.matcher(line.get().text()).matches()) {
            line = text.next();
        }
        return line;
    }

    @Override
    public void read(Predicate<PuzzleFile.Entry> wantsMore) {
        TextBoards boards = new TextBoards(file, wantsMore);
        try (TextLines text = TextLines.keepingCase(file)) {
            List<TextRow> held = new ArrayList<>();
            for (List<TextRow> paragraph = nextParagraph(text);
                    !paragraph.isEmpty() && !boards.isStopped();
                    paragraph = nextParagraph(text)) {
                if (!areOneGrid(held, paragraph)) {
                    boards.read(held);
                    held = new ArrayList<>();
                }
                held.addAll(paragraph);
            }
            boards.read(held);
            boards.finish();
        }
    }

    private List<TextRow> nextParagraph(TextLines text) {
        List<TextRow> paragraph = new ArrayList<>();
        int length = 0;
        int equallyWide = 0;
        for (Optional<TextLines.Line> line = next(text); line.isPresent(); line = next(text)) {
            TextRow row = new TextRow(line.get());
            if (!paragraph.isEmpty()) {
                TextRow previous = paragraph.get(paragraph.size() - 1);
                // A long paragraph is cut between two boards, and not within one.
                boolean isAfterABoard =
                        equallyWide % Math.max(1, previous.width()) == 0 && previous.width() >= LabelledGrid.SMALLEST;
                if (row.number() - previous.number() > usualGap
                        || length > (isAfterABoard ? 1 : 2) * LONGEST_PARAGRAPH) {
                    text.pushBack(line.get());
                    break;
                }
                equallyWide = previous.width() == row.width() ? equallyWide : 0;
            }
            paragraph.add(row);
            length += row.text().length();
            equallyWide++;
        }
        return paragraph;
    }

    /** Whether two paragraphs are the parts of one grid, which a stray blank line or a table's frame has split. */
    private static boolean areOneGrid(List<TextRow> first, List<TextRow> second) {
        if (first.isEmpty()) {
            return false;
        }
        int width = first.get(first.size() - 1).width();
        long rows = IntStream.iterate(
                        first.size() - 1, i -> i >= 0 && first.get(i).width() == width, i -> i - 1)
                .count();
        long more = second.stream().takeWhile(row -> row.width() == width).count();
        return more > 0 && rows + more <= width && width <= OneLineBoards.WIDEST_ROW;
    }
}
