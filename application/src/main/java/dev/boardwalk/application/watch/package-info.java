/** Steps through the textbook searches, and says why each step happens. */
@NullMarked
package dev.boardwalk.application.watch;

import org.jspecify.annotations.NullMarked;
