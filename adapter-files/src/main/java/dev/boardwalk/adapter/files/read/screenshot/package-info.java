/** Reads the boards of the coloured-region puzzle from pictures. */
@NullMarked
package dev.boardwalk.adapter.files.read.screenshot;

import org.jspecify.annotations.NullMarked;
