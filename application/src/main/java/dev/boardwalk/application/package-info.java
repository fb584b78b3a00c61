/** The use cases. Front ends call them through {@code port.in}, and they reach the outside through {@code port.out}. */
@NullMarked
package dev.boardwalk.application;

import org.jspecify.annotations.NullMarked;
