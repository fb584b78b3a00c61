/**
 * Solves puzzles as a person does, one deduction at a time. Hints, explanations, grading and generating all use it, for
 * queens puzzles and region puzzles alike. Start reading at {@link Reasoner}.
 *
 * <ul>
 *   <li>A <em>unit</em> is a row, a column or a region. Each needs a set number of queens, usually one, and is
 *       <em>filled</em> once it has them. Units that need several have the {@link CountingRules}.
 *   <li>A square is <em>open</em> until it is blocked, taken, attacked or ruled out.
 *   <li>A <em>deduction</em> places a queen or rules squares out, by one {@link Rule}. It is <em>sound</em>: whatever it
 *       says is true of every solution.
 * </ul>
 *
 * <p>For example, region A below lies wholly in the top row. That row's queen must therefore be A's, which rules out
 * the two squares of B beside it.
 *
 * <pre>
 * A A B B
 * C C B B
 * C C D B
 * C D D D
 * </pre>
 */
@NullMarked
package dev.boardwalk.domain.deduction;

import org.jspecify.annotations.NullMarked;
