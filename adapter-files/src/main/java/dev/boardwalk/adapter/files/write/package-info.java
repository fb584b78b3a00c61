/**
 * Writes files without losing what they held. {@link AtomicFile} is the one place where a file is replaced, whether it is
 * a result, a checkpoint or one of the stored files.
 */
@NullMarked
package dev.boardwalk.adapter.files.write;

import org.jspecify.annotations.NullMarked;
