package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.SearchTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;

/**
 * Backtracking with forward checking (Haralick and Elliott, 1980). It keeps the safe squares of every row that is still
 * empty. Only those are tried, and a queen that leaves some row without one is lifted at once, before any row between is
 * filled. Placing a queen takes O(N) time, and the number of queens placed grows exponentially.
 */
public class ForwardChecking implements SearchTree {
    private final int size;

    /** How many queens attack each square of an empty row. A square that the problem rules out starts at 1. */
    private final int[][] attackers;

    private final int[] safeCount;
    private final boolean[] filled;
    private final Deque<Square> queens = new ArrayDeque<>();

    /** The squares to try for each queen that is placed, and on top those for the next. */
    private final Deque<List<Square>> choices = new ArrayDeque<>();

    public ForwardChecking(QueensProblem problem) {
        size = problem.size();
        attackers = new int[size][size];
        safeCount = new int[size];
        filled = new boolean[size];
        boolean[][] ruledOut = problem.ruledOut();
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                attackers[row][col] = ruledOut[row][col] ? 1 : 0;
                safeCount[row] += ruledOut[row][col] ? 0 : 1;
            }
        }
    }

    /** The empty row to fill next, which here is the topmost. */
    int chooseRow() {
        return queens.size();
    }

    @Override
    public void enter(int choice) {
        Square queen = square(choice);
        queens.push(queen);
        filled[queen.row()] = true;
        addAttacks(queen, 1);
    }

    @Override
    public void leave() {
        if (choices.size() > queens.size()) {
            choices.pop();
        }
        Square queen = queens.pop();
        addAttacks(queen, -1);
        filled[queen.row()] = false;
    }

    /** A queen attacks at most three squares of another row: one in her column, and one on each diagonal. */
    private void addAttacks(Square queen, int change) {
        for (int row = 0; row < size; row++) {
            int distance = Math.abs(row - queen.row());
            for (int col = queen.col() - distance; !filled[row] && col <= queen.col() + distance; col += distance) {
                if (col >= 0 && col < size) {
                    safeCount[row] -= attackers[row][col] == 0 ? 1 : 0;
                    attackers[row][col] += change;
                    safeCount[row] += attackers[row][col] == 0 ? 1 : 0;
                }
            }
        }
    }

    /** The safe squares of the next row. There are none if any row is left without one, which is the forward check. */
    private List<Square> currentChoices() {
        if (choices.size() == queens.size()) {
            choices.push(isSolution() || rowWithoutSafeSquare().isPresent() ? List.of() : safeSquares(chooseRow()));
        }
        return choices.element();
    }

    /** The topmost empty row that has no safe square, if there is one. */
    public OptionalInt rowWithoutSafeSquare() {
        for (int row = 0; row < size; row++) {
            if (!filled[row] && safeCount[row] == 0) {
                return OptionalInt.of(row);
            }
        }
        return OptionalInt.empty();
    }

    /** The safe squares of a row, from the left. A row that has its queen has none. */
    public List<Square> safeSquares(int row) {
        List<Square> safe = new ArrayList<>();
        for (int col = 0; !filled[row] && col < size; col++) {
            if (attackers[row][col] == 0) {
                safe.add(new Square(row, col));
            }
        }
        return safe;
    }

    /** How many squares there were to try for one of the placed queens, counted from 0 for the first. */
    public int choicesAt(int depth) {
        return List.copyOf(choices).get(choices.size() - 1 - depth).size();
    }

    boolean isFilled(int row) {
        return filled[row];
    }

    int safeCount(int row) {
        return safeCount[row];
    }

    /** The queens in the order in which they were placed. */
    public List<Square> queens() {
        List<Square> inOrder = new ArrayList<>(queens);
        Collections.reverse(inOrder);
        return inOrder;
    }

    @Override
    public int height() {
        return size;
    }

    @Override
    public int choices() {
        return currentChoices().size();
    }

    @Override
    public Square square(int choice) {
        return currentChoices().get(choice);
    }

    @Override
    public boolean allows(int choice) {
        return true;
    }

    @Override
    public boolean isSolution() {
        return queens.size() == size;
    }
}
