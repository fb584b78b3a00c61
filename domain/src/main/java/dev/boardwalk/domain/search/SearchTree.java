package dev.boardwalk.domain.search;

import dev.boardwalk.domain.board.Square;

/** What a backtracking search walks through. It stands at one node, whose choices are numbered from 0. */
public interface SearchTree {
    /** The most choices that can be entered one after another. */
    int height();

    int choices();

    Square square(int choice);

    boolean allows(int choice);

    void enter(int choice);

    void leave();

    boolean isSolution();
}
