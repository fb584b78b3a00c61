/** The values of playing: a game with its open question, what a player does, what came of it, and scores. */
@NullMarked
package dev.boardwalk.application.model.play;

import org.jspecify.annotations.NullMarked;
