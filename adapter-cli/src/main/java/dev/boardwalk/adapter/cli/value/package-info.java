/** Turns the text of options into values, with complaints in the user's language. Picocli's own are in English only. */
@NullMarked
package dev.boardwalk.adapter.cli.value;

import org.jspecify.annotations.NullMarked;
