package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalInt;

/** Works out the family of an N-Queens solution: the different boards that it becomes by rotation and reflection. */
public final class SolutionFamily {
    private static final int SYMMETRIES = 8;

    private SolutionFamily() {}

    /** Returns each member of the family once, under the first symmetry that turns this solution into it. */
    public static Map<Symmetry, Placement> members(Placement solution) {
        Map<Symmetry, Placement> members = new EnumMap<>(Symmetry.class);
        for (Symmetry symmetry : Symmetry.values()) {
            int[] columns = new int[solution.size()];
            for (int row = 0; row < columns.length; row++) {
                Square image = symmetry.apply(new Square(row, solution.column(row)), columns.length);
                columns[image.row()] = image.col();
            }
            if (!members.containsValue(Placement.of(columns))) {
                members.put(symmetry, Placement.of(columns));
            }
        }
        return members;
    }

    /**
     * Returns the size of the family if this solution is its first member in dictionary order, and otherwise nothing.
     * Keeping only such solutions lists each family once.
     */
    public static OptionalInt sizeIfFirstMember(Placement solution) {
        int[] columns = new int[solution.size()];
        int[] rows = new int[solution.size()];
        for (int row = 0; row < columns.length; row++) {
            columns[row] = solution.column(row);
            rows[columns[row]] = row;
        }
        int unchangedBy = 0;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            // The three bits choose whether to transpose, to flip top to bottom, and to mirror left to right.
            int order =
                    compare(columns, (symmetry & 1) == 0 ? columns : rows, (symmetry & 2) != 0, (symmetry & 4) != 0);
            if (order > 0) {
                return OptionalInt.empty();
            }
            unchangedBy += order == 0 ? 1 : 0;
        }
        return OptionalInt.of(SYMMETRIES / unchangedBy);
    }

    /** Compares {@code columns} in dictionary order with {@code other}, flipped and mirrored as asked. */
    private static int compare(int[] columns, int[] other, boolean flip, boolean mirror) {
        int last = columns.length - 1;
        for (int row = 0; row <= last; row++) {
            int col = other[flip ? last - row : row];
            int difference = columns[row] - (mirror ? last - col : col);
            if (difference != 0) {
                return difference;
            }
        }
        return 0;
    }
}
