package dev.boardwalk.domain.search;

/**
 * A backtracking search, one step at a time and in both directions. Where it stands says which step came last, so going
 * back needs no history, and memory stays flat however long it runs.
 */
@SuppressWarnings("EnumOrdinal") // A map would box a counter on every step.
public final class BacktrackingStepper {
    private final SearchTree tree;
    /** For each depth, the next choice to try. At a solution, 1 once it has been reported. */
    private final int[] next;

    private final long[] counts = new long[Action.values().length];
    private long steps;
    private int depth;

    /** What a step does. */
    public enum Action {
        PLACE,
        REJECT,
        BACKTRACK,
        FOUND
    }

    public BacktrackingStepper(SearchTree tree) {
        this.tree = tree;
        next = new int[tree.height() + 1];
    }

    public boolean isFinished() {
        return depth == 0 && next[0] == tree.choices();
    }

    /** Takes a step of a search that is not finished. */
    public Action forward() {
        Action action;
        if (tree.isSolution() && next[depth] == 0) {
            next[depth] = 1;
            action = Action.FOUND;
        } else if (next[depth] == choices()) {
            tree.leave();
            depth--;
            action = Action.BACKTRACK;
        } else if (tree.allows(next[depth]++)) {
            tree.enter(next[depth] - 1);
            next[++depth] = 0;
            action = Action.PLACE;
        } else {
            action = Action.REJECT;
        }
        counts[action.ordinal()]++;
        steps++;
        return action;
    }

    /** Takes back the last step, of which there must be one. */
    public void back() {
        Action action = lastAction();
        switch (action) {
            case FOUND, REJECT -> next[depth]--;
            case PLACE -> {
                tree.leave();
                next[--depth]--;
            }
            case BACKTRACK -> {
                tree.enter(next[depth] - 1);
                next[++depth] = choices();
            }
        }
        counts[action.ordinal()]--;
        steps--;
    }

    private int choices() {
        return tree.isSolution() ? 1 : tree.choices();
    }

    public Action lastAction() {
        if (next[depth] == 0) {
            return Action.PLACE;
        }
        if (tree.isSolution()) {
            return Action.FOUND;
        }
        return tree.allows(next[depth] - 1) ? Action.BACKTRACK : Action.REJECT;
    }

    /** How many of the choices at a depth have been tried. */
    public int tried(int atDepth) {
        return next[atDepth];
    }

    public int depth() {
        return depth;
    }

    public long steps() {
        return steps;
    }

    public long count(Action action) {
        return counts[action.ordinal()];
    }
}
