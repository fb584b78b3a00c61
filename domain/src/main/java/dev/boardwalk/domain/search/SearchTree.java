package dev.boardwalk.domain.search;

import dev.boardwalk.domain.board.Square;

/**
 * The tree of partial solutions that a backtracking search walks through. The object is always at one node of the tree,
 * whose choices are numbered from 0. For queens, a node is the rows filled so far, and a choice is a column of the next
 * row.
 */
public interface SearchTree {
    /** The greatest depth of the tree, which is the number of pieces in a solution. */
    int height();

    /** The number of choices at the current node, including those that are not allowed. */
    int choices();

    /** The square on which a choice would put a piece. */
    Square square(int choice);

    boolean allows(int choice);

    /** Moves down the tree by making an allowed choice. */
    void enter(int choice);

    /** Moves up the tree by taking back the latest choice. */
    void leave();

    boolean isSolution();
}
