/**
 * Counts N-Queens solutions and knight's tours on many threads, with progress reports. Start reading at
 * {@link SolutionCounter}.
 *
 * <ul>
 *   <li>A count of queens is split into <em>units</em>, which can be done in any order. Its <em>tally</em> says which
 *       are done and what they add up to, and a <em>checkpoint</em> is a saved tally.
 *   <li>A count of tours is a series of <em>passes</em>, which run in order. The <em>parts</em> of one pass can run at
 *       the same time.
 * </ul>
 */
@NullMarked
package dev.boardwalk.application.count;

import org.jspecify.annotations.NullMarked;
