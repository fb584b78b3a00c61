/** Everything that touches a file: {@code store} for what Boardwalk keeps, and {@code read} for what people bring. */
@NullMarked
package dev.boardwalk.adapter.files;

import org.jspecify.annotations.NullMarked;
