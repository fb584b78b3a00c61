package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.SearchTree;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The search of {@link Backtracking} as a {@link SearchTree}, so that it can be run and shown one step at a time. The
 * depth is the row to fill, and a choice is a column of it.
 */
public final class QueensTree implements SearchTree {
    private final QueensProblem problem;
    private final int size;
    private final boolean[][] ruledOut;
    private final int[] columnOfRow;
    private final BitSet columns = new BitSet();
    private final BitSet rising = new BitSet();
    private final BitSet falling = new BitSet();
    private int row;

    /**
     * The columns and diagonals that hold a queen. A rising diagonal has the number {@code row + col}, and a falling
     * one has {@code row - col + N - 1}.
     */
    public record Flags(BitSet columns, BitSet rising, BitSet falling) {}

    public QueensTree(QueensProblem problem) {
        this.problem = problem;
        size = problem.size();
        ruledOut = problem.ruledOut();
        columnOfRow = new int[size];
    }

    @Override
    public int height() {
        return size;
    }

    @Override
    public int choices() {
        return size;
    }

    @Override
    public Square square(int col) {
        return new Square(row, col);
    }

    @Override
    public boolean allows(int col) {
        return !columns.get(col) && !rising.get(row + col) && !falling.get(row - col + size - 1) && !ruledOut[row][col];
    }

    @Override
    public void enter(int col) {
        columnOfRow[row] = col;
        flip(col);
        row++;
    }

    @Override
    public void leave() {
        flip(columnOfRow[--row]);
    }

    private void flip(int col) {
        columns.flip(col);
        rising.flip(row + col);
        falling.flip(row - col + size - 1);
    }

    @Override
    public boolean isSolution() {
        return row == size;
    }

    public QueensProblem problem() {
        return problem;
    }

    public Square queen(int ofRow) {
        return new Square(ofRow, columnOfRow[ofRow]);
    }

    /** Returns the attack on a square, if there is one. Of several attackers, the one nearest the top is chosen. */
    public Optional<Clash> attackOn(Square square) {
        return IntStream.range(0, row)
                .mapToObj(above -> Clash.onALine(queen(above), square))
                .flatMap(Optional::stream)
                .findFirst();
    }

    public Flags flags() {
        return new Flags((BitSet) columns.clone(), (BitSet) rising.clone(), (BitSet) falling.clone());
    }
}
