/** Keeps the layers of a count of knight's tours in a folder on disk. Start reading at {@link ScratchFolders}. */
@NullMarked
package dev.boardwalk.adapter.files.scratch;

import org.jspecify.annotations.NullMarked;
