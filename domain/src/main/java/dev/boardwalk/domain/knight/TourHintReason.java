package dev.boardwalk.domain.knight;

/** Why a hint tells the player to jump to a square. */
public enum TourHintReason {
    /** The knight has no other jump. */
    ONLY_JUMP,
    /** No jump has fewer onward exits, which is Warnsdorff's rule, and the tour can be completed from there. */
    FEWEST_EXITS,
    /** The tour can be completed from that square, and from none of those with fewer exits. */
    FEWER_EXITS_FAIL,
    /** The tour can be completed from that square. There was no time to find out more. */
    LEADS_TO_TOUR
}
