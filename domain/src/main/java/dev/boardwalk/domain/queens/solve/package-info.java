/** Finding and listing solutions of N-Queens quickly, also around given queens and blocked squares. */
@NullMarked
package dev.boardwalk.domain.queens.solve;

import org.jspecify.annotations.NullMarked;
