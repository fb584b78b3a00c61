/** What every search has in common: when to stop, and how it ended. */
@NullMarked
package dev.boardwalk.domain.search;

import org.jspecify.annotations.NullMarked;
