/**
 * The inbound ports: the interfaces through which the command line and the full-screen UI call the use cases. Each
 * interface covers one thing that a user can do.
 */
@NullMarked
package dev.boardwalk.application.port.in;

import org.jspecify.annotations.NullMarked;
