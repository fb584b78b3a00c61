package dev.boardwalk.domain.deduction;

/** The ways to reason about a puzzle, from the simplest to the hardest. */
public enum Rule {
    /** A unit has one open square, so its queen goes there. */
    LAST_SQUARE,
    /** A unit's open squares all lie in another unit, so the rest of that other unit is out. */
    CONFINED,
    /** A queen on some square would attack every open square of a unit, so that square is out. */
    ATTACKS_ALL,
    /** Two or three regions lie within as many rows or columns, or the reverse, so the rest of the outer ones is out. */
    GROUP,
    /** A supposed queen forces one or two more, and they leave a unit no square, so the supposed square is out. */
    SUPPOSITION,
    /** The same as {@link #GROUP}, with any number of units of any kinds. No generated puzzle needs this rule or a later one. */
    ANY_GROUP,
    /** The same as {@link #SUPPOSITION}, with any number of steps by any of the first four rules. */
    LONG_SUPPOSITION,
    /** The last resort: a search of every continuation shows where a unit's queen goes. */
    SEARCH,
    /** Not a way to reason, but the first step inside a supposition, which places the supposed queen. */
    ASSUMPTION
}
