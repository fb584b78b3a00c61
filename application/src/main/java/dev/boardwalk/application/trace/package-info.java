/** Steps through the textbook searches, and says why each step happens. */
@NullMarked
package dev.boardwalk.application.trace;

import org.jspecify.annotations.NullMarked;
