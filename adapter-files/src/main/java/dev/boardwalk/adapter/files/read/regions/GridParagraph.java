package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the grid in a paragraph, which is the lines between two blank ones. The grid runs from the first line of the
 * commonest width to the last. What stands before or after it, such as a title, is skipped.
 */
final class GridParagraph {
    /** Two lines of the same width happen by chance in any text. They count as a grid only if they stand alone. */
    private static final int FEWEST_ROWS = 3;

    private final InputFile file;
    private final List<TextLines.Line> lines;
    private final List<List<String>> rows;

    GridParagraph(InputFile file, List<TextLines.Line> lines) {
        this.file = file;
        this.lines = lines;
        rows = lines.stream().map(line -> RowText.labels(line.text())).toList();
    }

    /** Returns the paragraph's board, or nothing if it has no grid. */
    Optional<RegionFile.Entry> read() {
        List<Integer> sound = IntStream.range(0, rows.size())
                .filter(i -> RowText.badLabel(rows.get(i)).isEmpty())
                .boxed()
                .toList();
        int width = LabelledGrid.commonestWidth(sound.stream().map(rows::get).toList());
        List<Integer> full =
                sound.stream().filter(i -> rows.get(i).size() == width).toList();
        if (full.size() < Math.max(2, Math.min(FEWEST_ROWS, rows.size())) || width < FEWEST_ROWS) {
            return Optional.empty();
        }
        int first = full.get(0);
        int end = full.get(full.size() - 1) + 1;
        // If rows are lacking, a line of about the right width beside the grid is a damaged row and not a title.
        int expectedRows = hasRowNumbers(full.stream().map(rows::get).toList()) ? width - 1 : width;
        while (end - first < expectedRows && end < rows.size() && isAboutAsWide(end, width)) {
            end++;
        }
        while (end - first < expectedRows && first > 0 && isAboutAsWide(first - 1, width)) {
            first--;
        }
        return Optional.of(read(first, end, width));
    }

    private boolean isAboutAsWide(int line, int width) {
        return Math.abs(rows.get(line).size() - width) <= 2;
    }

    private RegionFile.Entry read(int first, int end, int width) {
        for (int i = first; i < end; i++) {
            Optional<String> bad = RowText.badLabel(rows.get(i));
            if (bad.isPresent() || rows.get(i).size() != width) {
                Message why = bad.isPresent()
                        ? Message.of("regions.bad-symbol", new Message.Quote(bad.get()))
                        : Message.of(
                                "regions.ragged", i - first + 1, rows.get(i).size(), width);
                return new RegionFile.Damaged(
                        file.refusal(lines.get(i).number(), why).explanation());
            }
        }
        return LabelledGrid.entry(
                () -> LabelledGrid.toBoard(withoutHeadings(rows.subList(first, end))),
                why -> file.refusal(lines.get(first).number(), why));
    }

    /** Drops a row of column headings and a column of row numbers, but only from a grid that is no board with them. */
    private static List<List<String>> withoutHeadings(List<List<String>> grid) {
        int width = grid.get(0).size();
        List<String> top = grid.get(0);
        List<List<String>> rest = grid.subList(1, grid.size());
        if (grid.size() == width + 1) {
            Set<String> labels = rest.stream().flatMap(List::stream).collect(Collectors.toSet());
            boolean isHeading = RowText.isAxis(top)
                    || 2 * top.stream().filter(labels::contains).count() < width;
            return isHeading ? rest : grid;
        }
        if (grid.size() == width - 1 && hasRowNumbers(grid)) {
            return withoutFirstColumn(grid);
        }
        boolean hasBothAxes = grid.size() == width && hasRowNumbers(rest) && RowText.isAxis(top.subList(1, width));
        return hasBothAxes && grid.stream().flatMap(List::stream).distinct().count() != width
                ? withoutFirstColumn(rest)
                : grid;
    }

    private static boolean hasRowNumbers(List<List<String>> grid) {
        return RowText.isAxis(grid.stream().map(row -> row.get(0)).toList());
    }

    private static List<List<String>> withoutFirstColumn(List<List<String>> grid) {
        return grid.stream().map(row -> row.subList(1, row.size())).toList();
    }
}
