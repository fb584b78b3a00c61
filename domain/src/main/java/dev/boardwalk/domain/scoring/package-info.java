/** The score of a game. */
@NullMarked
package dev.boardwalk.domain.scoring;

import org.jspecify.annotations.NullMarked;
