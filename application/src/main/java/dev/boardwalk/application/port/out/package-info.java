/**
 * The outbound ports: the interfaces through which the use cases reach storage, users' files, the clock and other
 * machines. The use cases know only these interfaces, so a test can replace any implementation.
 */
@NullMarked
package dev.boardwalk.application.port.out;

import org.jspecify.annotations.NullMarked;
