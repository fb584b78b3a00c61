/**
 * Four local searches, after chapters 4 and 6 of Russell and Norvig's <i>Artificial Intelligence: A Modern Approach</i>.
 * Each starts with a queen in every row, and moves queens within their rows until none attacks another. None can prove
 * that a board has no solution.
 *
 * <ul>
 *   <li>An <em>attacking pair</em> is two queens on one column or diagonal, even with others between them. Three queens
 *       in one column are three pairs. A solution has none.
 *   <li>A <em>sideways</em> move leaves as many attacking pairs as there were.
 *   <li>A <em>local minimum</em> is a board that no single move improves.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.queens.local;

import org.jspecify.annotations.NullMarked;
