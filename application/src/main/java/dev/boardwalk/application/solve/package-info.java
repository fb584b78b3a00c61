/** Listing and finding solutions and tours. */
@NullMarked
package dev.boardwalk.application.solve;

import org.jspecify.annotations.NullMarked;
