/** Reads knight's tours, in each of their forms. */
@NullMarked
package dev.boardwalk.adapter.files.read.knight;

import org.jspecify.annotations.NullMarked;
