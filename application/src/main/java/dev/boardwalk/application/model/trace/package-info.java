/** The values of watching a search: one step of any search, and the state of each kind of search. */
@NullMarked
package dev.boardwalk.application.model.trace;

import org.jspecify.annotations.NullMarked;
