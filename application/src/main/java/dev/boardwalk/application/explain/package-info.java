/** Turns the reasons that the domain and the use cases return into messages. */
@NullMarked
package dev.boardwalk.application.explain;

import org.jspecify.annotations.NullMarked;
