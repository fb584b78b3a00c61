/** Turns a file's bytes into lines of text, and a line into tokens. */
@NullMarked
package dev.boardwalk.adapter.files.read.text;

import org.jspecify.annotations.NullMarked;
