/**
 * Turns a class's download into a verdict for each student. Start reading at {@link ClassMarker}.
 *
 * <p>A <i>hand-in</i> is all that one student handed in. An <i>entry</i> is a file, folder or archive at the level of the download
 * where the students are.
 */
@NullMarked
package dev.boardwalk.application.marking;

import org.jspecify.annotations.NullMarked;
