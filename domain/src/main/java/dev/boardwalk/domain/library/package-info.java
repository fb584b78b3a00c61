/**
 * The classes that other Java programs may call. Together with {@code Square} they are the library's whole API, and all
 * other classes are internal.
 */
@NullMarked
package dev.boardwalk.domain.library;

import org.jspecify.annotations.NullMarked;
