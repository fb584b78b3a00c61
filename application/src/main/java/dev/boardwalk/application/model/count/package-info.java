/** The values of a long count. A count is split into numbered <i>units</i> of work, which can be done in any order. */
@NullMarked
package dev.boardwalk.application.model.count;

import org.jspecify.annotations.NullMarked;
