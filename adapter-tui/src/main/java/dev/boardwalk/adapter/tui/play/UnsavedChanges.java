package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.application.model.play.Match;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * The changes to games that wait to be saved. Moves in one game that follow each other become one change. So a slow disk
 * never falls more than a save behind a quick player, and the last move is stored before the program ends.
 */
final class UnsavedChanges {
    private final Deque<Change> waiting = new ArrayDeque<>();

    record Change(Match before, Match after) {}

    synchronized void add(Match before, Match after) {
        Change latest = waiting.peekLast();
        boolean goesOn =
                latest != null && !latest.after().isOver() && latest.after().isSameGameAs(before);
        waiting.add(new Change(goesOn ? waiting.removeLast().before() : before, after));
    }

    synchronized Optional<Change> takeOldest() {
        return Optional.ofNullable(waiting.poll());
    }
}
