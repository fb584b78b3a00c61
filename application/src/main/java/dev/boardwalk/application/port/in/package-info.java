/** What the front ends can ask for, one interface a capability. */
@NullMarked
package dev.boardwalk.application.port.in;

import org.jspecify.annotations.NullMarked;
