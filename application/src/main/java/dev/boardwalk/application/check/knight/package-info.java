/** Reads knight's tours in each of their forms, and judges them. */
@NullMarked
package dev.boardwalk.application.check.knight;

import org.jspecify.annotations.NullMarked;
