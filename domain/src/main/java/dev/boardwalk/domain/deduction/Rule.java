package dev.boardwalk.domain.deduction;

/**
 * The ways to reason about a queens or region puzzle, from the simplest to the hardest. A <em>unit</em> is a row, a
 * column or a region. A square is <em>open</em> while it may still get a queen, and <em>out</em> once it cannot.
 */
public enum Rule {
    /** A unit has one open square, so its queen goes there. */
    LAST_SQUARE,
    /** A unit's open squares all lie in another unit, so the rest of that other unit is out. */
    CONFINED,
    /** A queen on some square would attack every open square of a unit, so that square is out. */
    ATTACKS_ALL,
    /** Every way to fit a unit's queens in rules a square out, or uses it. This rule is for units that need several. */
    ROOM,
    /** Two or three regions lie within as many rows or columns, or the reverse, so the rest of the outer ones is out.
     */
    GROUP,
    /** A 2x2 block holds one queen at most, so a queen on some square would leave two adjacent lines too few blocks. */
    BLOCKS,
    /** The regions must put as many queens into some adjacent lines as those need, so none can put in more than it must. */
    AT_LEAST,
    /** The regions can put only as many queens into some adjacent lines as those need, so each puts in all that it can. */
    AT_MOST,
    /** A supposed queen forces one or two more, and they leave a unit no square, so the supposed square is out. */
    SUPPOSITION,
    /**
     * The same as {@link #GROUP}, with any number of units of any kinds. No generated puzzle needs this rule or a later
     * one.
     */
    ANY_GROUP,
    /** The same as {@link #SUPPOSITION}, with any number of steps by any of the rules before {@link #SUPPOSITION}. */
    LONG_SUPPOSITION,
    /** The last resort: a search of every continuation shows where a unit's queen goes. */
    SEARCH,
    /** Not a way to reason, but the first step inside a supposition, which places the supposed queen. */
    ASSUMPTION
}
