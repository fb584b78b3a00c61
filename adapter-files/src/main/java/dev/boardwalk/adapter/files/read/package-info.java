/** Finds the files of answers that people bring. The packages below this one read them. */
@NullMarked
package dev.boardwalk.adapter.files.read;

import org.jspecify.annotations.NullMarked;
