/** The layouts in which programs write knight's tours. */
@NullMarked
package dev.boardwalk.adapter.files.read.knight;

import org.jspecify.annotations.NullMarked;
