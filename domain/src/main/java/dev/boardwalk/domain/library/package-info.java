/** The classes that are offered as a library, with {@code Square}. All others are internal. */
@NullMarked
package dev.boardwalk.domain.library;

import org.jspecify.annotations.NullMarked;
