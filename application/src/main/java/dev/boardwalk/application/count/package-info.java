/** Counting solutions and tours. */
@NullMarked
package dev.boardwalk.application.count;

import org.jspecify.annotations.NullMarked;
