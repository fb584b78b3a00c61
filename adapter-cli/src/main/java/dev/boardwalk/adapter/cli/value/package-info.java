/**
 * Turns the text of options into values. Errors are reported in the user's language, whereas picocli's own are in
 * English only.
 */
@NullMarked
package dev.boardwalk.adapter.cli.value;

import org.jspecify.annotations.NullMarked;
