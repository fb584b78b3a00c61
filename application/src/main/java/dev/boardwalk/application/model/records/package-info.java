/** What a player has achieved: best scores, best times and daily results. */
@NullMarked
package dev.boardwalk.application.model.records;

import org.jspecify.annotations.NullMarked;
