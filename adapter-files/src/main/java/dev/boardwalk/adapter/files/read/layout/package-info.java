/**
 * Finds how a file lays its answers out, from the right answers in it, and then reads every place that has that layout.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.layout;

import org.jspecify.annotations.NullMarked;
