/**
 * Runs the textbook searches one step at a time, and explains each step in a sentence. Start reading at
 * {@link SearchTracer}. A <em>strategy</em> is one named way of searching that the user can choose to watch.
 */
@NullMarked
package dev.boardwalk.application.trace;

import org.jspecify.annotations.NullMarked;
