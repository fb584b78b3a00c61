/** Judges the answers that were read from users' files, and collects their faults. */
@NullMarked
package dev.boardwalk.application.check;

import org.jspecify.annotations.NullMarked;
