package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Every solution of a board with several stars, by a plain search that shares no code with the reasoning. */
public final class StarSolutions {
    private final int size;
    private final int stars;
    private final List<Integer> rowPatterns;
    private final List<int[]> ofTheLines = new ArrayList<>();

    /** Lists the ways to fill the rows and columns once. A board's regions then only have to choose among them. */
    public StarSolutions(int size, int stars) {
        this.size = size;
        this.stars = stars;
        rowPatterns = IntStream.range(0, 1 << size)
                .filter(bits -> Integer.bitCount(bits) == stars && (bits & bits << 1) == 0)
                .boxed()
                .toList();
        fill(new int[size], 0, new int[size]);
    }

    private void fill(int[] rows, int row, int[] inColumn) {
        for (int col = 0; col < size; col++) {
            int missing = stars - inColumn[col];
            int withNext = missing + (col + 1 < size ? stars - inColumn[col + 1] : 0);
            int rowsLeft = size - row - (row > 0 && (rows[row - 1] >> col & 3) != 0 && col + 1 < size ? 1 : 0);
            if (missing < 0 || 2 * withNext > rowsLeft + 1) {
                return;
            }
        }
        if (row == size) {
            ofTheLines.add(rows.clone());
            return;
        }
        int above = row == 0 ? 0 : rows[row - 1];
        for (int pattern : rowPatterns) {
            if ((pattern & (above | above << 1 | above >> 1)) == 0) {
                rows[row] = pattern;
                int[] counts = new int[size];
                Arrays.setAll(counts, col -> inColumn[col] + (pattern >> col & 1));
                fill(rows, row + 1, counts);
            }
        }
    }

    public List<List<Square>> of(RegionBoard board) {
        return ofTheLines.stream()
                .filter(rows -> fillsTheRegions(rows, board))
                .map(rows -> board.dimensions()
                        .squares()
                        .filter(square -> (rows[square.row()] >> square.col() & 1) != 0)
                        .toList())
                .toList();
    }

    private boolean fillsTheRegions(int[] rows, RegionBoard board) {
        int[] inRegion = new int[size];
        for (int row = 0; row < size; row++) {
            for (int rest = rows[row]; rest != 0; rest &= rest - 1) {
                int region = board.regions().get(row * size + Integer.numberOfTrailingZeros(rest));
                if (region == PuzzleBoard.NO_REGION || ++inRegion[region] > stars) {
                    return false;
                }
            }
        }
        return true;
    }
}
