/** Reading the files that people bring. */
@NullMarked
package dev.boardwalk.application.read;

import org.jspecify.annotations.NullMarked;
