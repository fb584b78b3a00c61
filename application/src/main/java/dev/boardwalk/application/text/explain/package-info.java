/** Turns the values that the domain and the use cases return, such as a proof that there is no tour, into messages. */
@NullMarked
package dev.boardwalk.application.text.explain;

import org.jspecify.annotations.NullMarked;
