/**
 * The values used in watching a search. A {@link Step} describes one step of any search. A search's <em>state</em> is
 * what the screen draws of it, and each kind of search has a record of its own for that.
 */
@NullMarked
package dev.boardwalk.application.model.trace;

import org.jspecify.annotations.NullMarked;
