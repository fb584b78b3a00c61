/** The main class, and the wiring that only this module knows. */
@NullMarked
package dev.boardwalk.bootstrap;

import org.jspecify.annotations.NullMarked;
