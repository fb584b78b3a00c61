package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the region boards in lines of text. A board is a paragraph with a grid, or one line that spells it out. */
final class RegionText {
    /** A line of a table's frame, which holds no squares. */
    private static final Pattern FRAME = Pattern.compile("[-+=|:\\s]+");

    private static final Pattern WORD_BREAK = Pattern.compile("[\\s,;\"']+");

    /** Four or more rows joined by slashes, as in {@code AABB/CCBB/CCDB/CDDD}. */
    private static final Pattern JOINED_ROWS = Pattern.compile("[^/.:]{3,}+(?:/[^/.:]{3,}+){3,}+");

    private final InputFile file;

    RegionText(InputFile file) {
        this.file = file;
    }

    List<RegionFile.Entry> read(List<TextLines.Line> lines) {
        List<RegionFile.Entry> boards = new ArrayList<>();
        // A spreadsheet saves a blank line as separators alone.
        for (List<TextLines.Line> paragraph : rejoined(paragraphs(lines.stream()
                .filter(line -> !WORD_BREAK.matcher(line.text()).matches())
                .toList()))) {
            // The ID above a grid is its title, and not a second board.
            new GridParagraph(file, paragraph)
                    .read()
                    .ifPresentOrElse(
                            boards::add,
                            () -> paragraph.forEach(line -> onOneLine(line).ifPresent(boards::add)));
        }
        return boards;
    }

    /** Splits the lines where the gap is wider than the narrowest, so that a double-spaced grid stays whole. */
    private static List<List<TextLines.Line>> paragraphs(List<TextLines.Line> lines) {
        IntUnaryOperator gapBefore =
                i -> lines.get(i).number() - lines.get(i - 1).number();
        int usualGap = IntStream.range(1, lines.size()).map(gapBefore).min().orElse(1);
        List<List<TextLines.Line>> paragraphs = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (i == 0 || gapBefore.applyAsInt(i) > usualGap) {
                paragraphs.add(new ArrayList<>());
            }
            if (!FRAME.matcher(lines.get(i).text()).matches()) {
                paragraphs.get(paragraphs.size() - 1).add(lines.get(i));
            }
        }
        return paragraphs;
    }

    /** Joins two paragraphs that are the parts of one grid, which a stray blank line has split. */
    private static List<List<TextLines.Line>> rejoined(List<List<TextLines.Line>> paragraphs) {
        List<List<TextLines.Line>> joined = new ArrayList<>();
        for (List<TextLines.Line> paragraph : paragraphs) {
            List<TextLines.Line> previous = joined.isEmpty() ? List.of() : joined.get(joined.size() - 1);
            int rows = previous.size() + paragraph.size();
            List<Integer> widths = Stream.concat(previous.stream(), paragraph.stream())
                    .map(line -> RowText.labels(line.text()).size())
                    .distinct()
                    .limit(2)
                    .toList();
            if (!previous.isEmpty() && widths.size() == 1 && rows <= widths.get(0)) {
                previous.addAll(paragraph);
            } else {
                joined.add(paragraph);
            }
        }
        return joined;
    }

    private Optional<RegionFile.Entry> onOneLine(TextLines.Line line) {
        return WORD_BREAK
                .splitAsStream(line.text())
                .filter(word -> PuzzLink.isAddress(word)
                        || RegionIds.begins(word)
                        || JOINED_ROWS.matcher(word).matches())
                .findFirst()
                .map(word -> LabelledGrid.entry(() -> spelledOutBy(word), why -> file.refusal(line.number(), why)));
    }

    private static RegionBoard spelledOutBy(String word) {
        if (PuzzLink.isAddress(word)) {
            return PuzzLink.parse(word);
        }
        return RegionIds.begins(word)
                ? RegionIds.parse(word)
                : LabelledGrid.toBoard(
                        Stream.of(word.split("/")).map(RowText::labels).toList());
    }
}
