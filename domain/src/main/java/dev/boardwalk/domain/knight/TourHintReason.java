package dev.boardwalk.domain.knight;

/** Why a hint tells the player to jump to a square. */
public enum TourHintReason {
    /** The knight has no other jump. */
    ONLY_JUMP,
    /** The tour can be completed from that square. */
    LEADS_TO_TOUR
}
