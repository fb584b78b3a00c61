package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.List;
import java.util.Set;

/**
 * What one file's drawn boards are made of.
 *
 * @param left how many cells at the start of each row are its label or a frame
 * @param right the same at its end
 * @param width how many squares a row has
 */
record DrawingStyle(Set<String> queens, Set<String> empty, int left, int right, int width) {
    /** Whether the rows need no rewriting. */
    boolean isPlain() {
        return queens.equals(Set.of("q")) && empty.equals(Set.of(".")) && left + right == 0;
    }

    /** Writes a row with {@code q} and {@code .}. A damaged row is rewritten too, and keeps its damage for the report. */
    List<DataLine> rewrite(DataLine line) {
        List<String> cells = DrawnCells.of(line.text());
        if (cells.size() - left - right <= width / 2) {
            return List.of(line);
        }
        StringBuilder row = new StringBuilder();
        int emptyCells = 0;
        int queenCells = 0;
        for (String cell : cells.subList(left, cells.size() - right)) {
            emptyCells += empty.contains(cell) ? 1 : 0;
            queenCells += queens.contains(cell) ? 1 : 0;
            row.append(empty.contains(cell) ? '.' : queens.contains(cell) ? 'q' : unknown(cell));
        }
        // A line of the right length that has only queens, such as "****", is a wrong row. Numbered queens are an axis.
        boolean onlyQueens = queenCells == width && row.length() == width && queens.size() == 1;
        boolean isRow = 2 * emptyCells >= row.length()
                && 4 * (emptyCells + queenCells) >= 3 * row.length()
                && (queenCells > 0 || row.length() == width);
        return List.of(isRow || onlyQueens ? line.rewritten(Label.NONE, row.toString()) : line);
    }

    /** A symbol that other files use for an empty square must not pass for one here. */
    private static char unknown(String cell) {
        return cell.length() > 1 || (GridRow.EMPTY + GridRow.QUEEN_OR_EMPTY).contains(cell) ? '?' : cell.charAt(0);
    }
}
