/** Reads answers to N-Queens in each of their forms, and judges them. */
@NullMarked
package dev.boardwalk.application.check.queens;

import org.jspecify.annotations.NullMarked;
