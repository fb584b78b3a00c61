/** What the games of both puzzles share: moves, hints and the score. */
@NullMarked
package dev.boardwalk.domain.game;

import org.jspecify.annotations.NullMarked;
