package dev.boardwalk.domain.search;

/**
 * Runs a backtracking search one step at a time, forwards and backwards. The position in the tree tells which step came
 * last, so going back needs no history, and memory stays flat however long the search runs.
 */
@SuppressWarnings("EnumOrdinal") // A map would box a counter on every step.
public final class BacktrackingStepper {
    private final SearchTree tree;
    /**
     * The next choice to try at each depth. At a solution, the entry is 0 until the solution is reported, and then 1.
     */
    private final int[] nextChoice;

    private final long[] counts = new long[StepKind.values().length];
    private long steps;
    private int depth;

    public BacktrackingStepper(SearchTree tree) {
        this.tree = tree;
        nextChoice = new int[tree.height() + 1];
    }

    public boolean isFinished() {
        return depth == 0 && nextChoice[0] == tree.choices();
    }

    /** Takes a step of a search that is not finished. */
    public StepKind forward() {
        StepKind kind;
        if (tree.isSolution() && nextChoice[depth] == 0) {
            nextChoice[depth] = 1;
            kind = StepKind.FOUND;
        } else if (nextChoice[depth] == choices()) {
            tree.leave();
            depth--;
            kind = StepKind.BACKTRACK;
        } else if (tree.allows(nextChoice[depth]++)) {
            tree.enter(nextChoice[depth] - 1);
            nextChoice[++depth] = 0;
            kind = StepKind.PLACE;
        } else {
            kind = StepKind.REJECT;
        }
        counts[kind.ordinal()]++;
        steps++;
        return kind;
    }

    /** Takes back the last step, of which there must be one. */
    public void back() {
        StepKind kind = lastKind();
        switch (kind) {
            case FOUND, REJECT -> nextChoice[depth]--;
            case PLACE -> {
                tree.leave();
                nextChoice[--depth]--;
            }
            case BACKTRACK -> {
                tree.enter(nextChoice[depth] - 1);
                nextChoice[++depth] = choices();
            }
            case MOVE, NEW_BOARD, GIVE_UP -> throw new IllegalStateException("Only a local search takes such a step");
        }
        counts[kind.ordinal()]--;
        steps--;
    }

    /** A solution counts as having one choice, which is to report it. */
    private int choices() {
        return tree.isSolution() ? 1 : tree.choices();
    }

    /** Works out the kind of the last step from the position in the tree. At least one step must have been taken. */
    public StepKind lastKind() {
        if (nextChoice[depth] == 0) {
            return StepKind.PLACE;
        }
        if (tree.isSolution()) {
            return StepKind.FOUND;
        }
        return tree.allows(nextChoice[depth] - 1) ? StepKind.BACKTRACK : StepKind.REJECT;
    }

    /** How many of the choices at a depth have been tried. */
    public int tried(int atDepth) {
        return nextChoice[atDepth];
    }

    public int depth() {
        return depth;
    }

    public long steps() {
        return steps;
    }

    public long count(StepKind kind) {
        return counts[kind.ordinal()];
    }
}
