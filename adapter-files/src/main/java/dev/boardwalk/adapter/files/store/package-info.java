/** The files that Boardwalk keeps: saved games, scores, settings and checkpoints. */
@NullMarked
package dev.boardwalk.adapter.files.store;

import org.jspecify.annotations.NullMarked;
