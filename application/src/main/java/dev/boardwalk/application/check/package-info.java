/** Checks the answers in users' files. */
@NullMarked
package dev.boardwalk.application.check;

import org.jspecify.annotations.NullMarked;
