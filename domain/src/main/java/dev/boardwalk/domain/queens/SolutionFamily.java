package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalInt;

/** A solution's family: the boards that it becomes by turning and mirroring. */
public final class SolutionFamily {
    private static final int SYMMETRIES = 8;

    private SolutionFamily() {}

    /** The family's members, each by the first symmetry that makes it out of this one. */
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

    /** The size of the family, if this solution comes first in it in dictionary order. */
    public static OptionalInt sizeIfFirst(Placement solution) {
        int[] columns = new int[solution.size()];
        int[] rows = new int[solution.size()];
        for (int row = 0; row < columns.length; row++) {
            columns[row] = solution.column(row);
            rows[columns[row]] = row;
        }
        int unchangedBy = 0;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            // Each symmetry is a choice of three things: to transpose, to flip and to mirror.
            int order =
                    compare(columns, (symmetry & 1) == 0 ? columns : rows, (symmetry & 2) != 0, (symmetry & 4) != 0);
            if (order > 0) {
                return OptionalInt.empty();
            }
            unchangedBy += order == 0 ? 1 : 0;
        }
        return OptionalInt.of(SYMMETRIES / unchangedBy);
    }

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
