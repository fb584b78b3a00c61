/** The games. */
@NullMarked
package dev.boardwalk.application.play;

import org.jspecify.annotations.NullMarked;
