/**
 * The outbound ports: the interfaces through which the use cases reach storage, users' files, the clock and other
 * machines. They are implemented outside the use cases, so a test can replace any of them.
 */
@NullMarked
package dev.boardwalk.application.port.out;

import org.jspecify.annotations.NullMarked;
