package dev.boardwalk.adapter.files.read.regions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Lines that follow each other and are about equally wide, and so hold one board or several without a gap. A line's
 * width is its number of labels.
 *
 * @param first the index of the first line among those that were searched
 */
record GridLines(int first, List<TextRow> rows, int width) {
    /** Two lines of the same width happen by chance in any text. They count as a grid only if they stand alone. */
    private static final int FEWEST_ROWS = 3;

    /** Finds the first grid that begins at {@code from} or later. */
    static Optional<GridLines> find(List<TextRow> lines, int from) {
        int start = from;
        while (start + 1 < lines.size()) {
            int end = start;
            while (end < lines.size()
                    && lines.get(end).width() == lines.get(start).width()
                    && lines.get(end).hasOnlyLabels()) {
                end++;
            }
            if (end > start && lines.get(start).width() >= FEWEST_ROWS) {
                GridLines grid = withDamagedRows(lines, from, start, end);
                if (grid.isAGrid(Math.min(FEWEST_ROWS, lines.size()))) {
                    return Optional.of(grid);
                }
                end = end - start > 1 ? grid.end() : end;
            }
            start = Math.max(end, start + 1);
        }
        return Optional.empty();
    }

    int end() {
        return first + rows.size();
    }

    /** While rows are lacking, a line beside the grid is a damaged row, unless it looks like a title. */
    private static GridLines withDamagedRows(List<TextRow> lines, int earliest, int start, int end) {
        int width = lines.get(start).width();
        Set<String> labels = Set.copyOf(TextRow.gridOf(lines.subList(start, Math.min(end, start + width)))
                .labels());
        int height = hasRowNumbers(TextRow.gridOf(lines.subList(start, end)).rows()) ? width - 1 : width;
        int first = start;
        int last = end - 1;
        while (first > earliest && isARow(lines, first - 1, -1, width, labels, (last + 1 - first) % height != 0)) {
            first--;
        }
        while (last + 1 < lines.size() && isARow(lines, last + 1, 1, width, labels, (last + 1 - first) % height != 0)) {
            last++;
        }
        return new GridLines(first, lines.subList(first, last + 1), width);
    }

    /** A line as wide as the grid is a row. One of another width is a damaged row if it is near that width, or has a whole row beyond it. */
    private static boolean isARow(
            List<TextRow> lines, int index, int direction, int width, Set<String> labels, boolean areRowsLacking) {
        TextRow line = lines.get(index);
        if (line.width() == width && line.hasOnlyLabels()) {
            return true;
        }
        int beyond = index + direction;
        boolean isBetweenRows =
                beyond >= 0 && beyond < lines.size() && lines.get(beyond).width() == width;
        boolean isWideEnough =
                line.width() == width || (areRowsLacking && (isBetweenRows || Math.abs(line.width() - width) <= 2));
        return isWideEnough
                && line.labels().stream().anyMatch(labels::contains)
                && !RowText.isTitle(line.labels(), labels);
    }

    private boolean isAGrid(int fewestRows) {
        List<String> labels = TextRow.gridOf(rows).labels();
        long different = labels.stream().distinct().count();
        int size = LabelledGrid.nearestSize(width);
        // Lines of 36 squares in 6 regions are whole boards, and not the rows of one that would need 36 regions.
        boolean areWholeBoards = size >= LabelledGrid.SMALLEST
                && Math.abs(size * size - width) <= (width > OneLineBoards.WIDEST_ROW ? size : 0)
                && 2 * different < width;
        boolean areRowsOfBoards = rows.stream()
                .allMatch(row -> row.labels().get(0).length() == width
                        && OneLineBoards.ofRows(row.labels())
                                .filter(board -> RowText.runs(board.labels())
                                        < board.labels().size())
                                .isPresent());
        return !areRowsOfBoards
                && rows.stream().filter(row -> row.width() == width).count() >= fewestRows
                && 3 * different <= 2L * labels.size()
                && !areWholeBoards;
    }

    /** Returns the lines of each board. If rows are lacking or left over, nobody can tell whose, and they all stay together. */
    List<List<TextRow>> boards() {
        List<List<TextRow>> boards = new ArrayList<>();
        int at = 0;
        while (at < rows.size()) {
            int next = Math.min(rows.size(), at + width);
            boolean isLast = next - at < width;
            List<TextRow> beside = rows.size() - at > width
                    ? rows.subList(at + 1, at + 1 + width)
                    : boards.isEmpty() ? List.of() : boards.get(boards.size() - 1);
            boolean isHeadings = (rows.size() - at) % width != 0
                    && RowText.isAxis(rows.get(at).labels());
            if (!beside.isEmpty()
                    && (isHeadings
                            || (!TextRow.gridOf(rows.subList(at, next)).isSound() && isTitle(rows.get(at), beside)))) {
                at++;
            } else if (isLast) {
                return List.of(rows);
            } else {
                boards.add(rows.subList(at, next));
                at = next;
            }
        }
        return boards;
    }

    private static boolean isTitle(TextRow line, List<TextRow> board) {
        return RowText.isTitle(line.labels(), Set.copyOf(TextRow.gridOf(board).labels()));
    }

    /** Drops a column of row numbers, and the column headings above it, but only from a grid that is no board with them. */
    static LabelledGrid withoutAxes(LabelledGrid grid) {
        List<List<String>> rows = grid.rows();
        int width = grid.width();
        if (rows.size() == width - 1 && hasRowNumbers(rows)) {
            return withoutFirstColumn(rows);
        }
        List<List<String>> rest = rows.subList(1, rows.size());
        boolean hasBothAxes = rows.size() == width
                && hasRowNumbers(rest)
                && RowText.isAxis(rows.get(0).subList(1, width));
        return hasBothAxes && !grid.isSound() ? withoutFirstColumn(rest) : grid;
    }

    /** Regions that are whole rows count up too, but they go on in the second column. */
    private static boolean hasRowNumbers(List<List<String>> rows) {
        return RowText.isAxis(rows.stream().map(row -> row.get(0)).toList())
                && !rows.stream()
                        .allMatch(row ->
                                row.get(0).equals(row.get(1)) && row.get(1).equals(row.get(2)));
    }

    private static LabelledGrid withoutFirstColumn(List<List<String>> rows) {
        return new LabelledGrid(
                rows.stream().map(row -> row.subList(1, row.size())).toList());
    }
}
