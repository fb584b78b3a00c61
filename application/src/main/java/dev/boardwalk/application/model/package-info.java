/** The values that cross the ports. Those of one use case have a package of their own below this one. */
@NullMarked
package dev.boardwalk.application.model;

import org.jspecify.annotations.NullMarked;
