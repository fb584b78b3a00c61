/** What the outside must supply. */
@NullMarked
package dev.boardwalk.application.port.out;

import org.jspecify.annotations.NullMarked;
