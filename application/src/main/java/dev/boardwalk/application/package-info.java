/**
 * The use cases, which are the things that a user can ask Boardwalk to do. A <em>front end</em> is the command line or
 * the full-screen UI. Front ends call the use cases through the interfaces in {@code port.in}, and the use cases reach
 * the outside world through those in {@code port.out}.
 */
@NullMarked
package dev.boardwalk.application;

import org.jspecify.annotations.NullMarked;
