package dev.boardwalk.application.model.check;

/**
 * What a teacher asks of every file, in either puzzle.
 *
 * @param lastOnly whether only the last answer counts, and whatever comes before it is working
 * @param totalRequired whether the file must state the number of solutions, and state it correctly
 */
public record MarkingRules(boolean lastOnly, boolean totalRequired) {
    public static final MarkingRules EVERY_ANSWER = new MarkingRules(false, false);
}
