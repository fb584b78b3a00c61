/**
 * The values that describe a long count. A count of queens is split into numbered <em>units</em> of work, which can be
 * done in any order. A <em>tally</em> says which units are done and what they add up to, and a <em>checkpoint</em> is a
 * saved tally from which the count can be resumed.
 */
@NullMarked
package dev.boardwalk.application.model.count;

import org.jspecify.annotations.NullMarked;
