package dev.boardwalk.domain.queens.local;

import dev.boardwalk.domain.board.Square;

/**
 * What one step of a {@link LocalSearch} for N-Queens did. A move is better, sideways or worse if it leaves fewer, as
 * many or more pairs of queens that attack each other. The squares mean something only for a step that is about one
 * queen.
 */
public record LocalStep(Kind kind, Square from, Square to) {
    public enum Kind {
        BETTER,
        SIDEWAYS,
        WORSE,
        /** A worse move was tried and not made. */
        REFUSED,
        /** A whole new board was drawn. */
        NEW_BOARD,
        /** A whole new population was bred. */
        GENERATION,
        /** The search cannot go on. */
        STUCK
    }

    public static LocalStep of(Kind kind) {
        return new LocalStep(kind, new Square(0, 0), new Square(0, 0));
    }

    /** Whether the step counts as effort: a move that was made or tried, or a generation. */
    public boolean isEffort() {
        return kind != Kind.NEW_BOARD && kind != Kind.STUCK;
    }
}
