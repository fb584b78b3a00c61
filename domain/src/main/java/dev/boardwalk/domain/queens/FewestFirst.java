package dev.boardwalk.domain.queens;

/**
 * {@link ForwardChecking} that fills the row with the fewest safe squares next. Russell and Norvig call this the
 * minimum-remaining-values heuristic. A row that is going to fail then fails near the root, where it wastes least. The
 * worst case is still exponential, but most boards need little more than N queens placed.
 */
public final class FewestFirst extends ForwardChecking {
    public FewestFirst(QueensProblem problem) {
        super(problem);
    }

    /** Among rows with equally few safe squares, the topmost is chosen. */
    @Override
    int chooseRow() {
        int best = -1;
        for (int row = 0; row < height(); row++) {
            if (!isFilled(row) && (best < 0 || safeCount(row) < safeCount(best))) {
                best = row;
            }
        }
        return best;
    }
}
