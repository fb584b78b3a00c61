/** How people write numbers, sizes and squares. */
@NullMarked
package dev.boardwalk.application.notation;

import org.jspecify.annotations.NullMarked;
