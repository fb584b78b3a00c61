/** Turns a file's bytes into lines of data, without their labels, borders and headers. */
@NullMarked
package dev.boardwalk.adapter.files.read.text;

import org.jspecify.annotations.NullMarked;
