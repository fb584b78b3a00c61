/** The values of checking: the answers that were read from a file, and the report on them. */
@NullMarked
package dev.boardwalk.application.model.check;

import org.jspecify.annotations.NullMarked;
