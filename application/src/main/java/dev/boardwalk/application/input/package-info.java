/** Refusing what a user typed. */
@NullMarked
package dev.boardwalk.application.input;

import org.jspecify.annotations.NullMarked;
