package dev.boardwalk.adapter.files.read.archive;

import dev.boardwalk.adapter.files.read.text.InputFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** A zip or tar file, which gives its entries in the order in which it stores them. */
public interface Archive extends Closeable {
    /** Returns the next entry, after which the one before can no longer be read. */
    Optional<Entry> next() throws IOException;

    /** The number of entries, or 0 if it is known only at the end. */
    default int size() {
        return 0;
    }

    /**
     * A file or a folder in an archive.
     *
     * @param size its size once it is inflated
     * @param packedSize the room that it takes in the archive
     */
    record Entry(String path, boolean isFolder, long size, long packedSize, InputFile.Opener content) {
        /** Opens the entry, unless it is past the allowance. {@code name} is what messages call it. */
        public InputStream open(String name, Allowance allowance) throws IOException {
            allowance.requireRoom(name, size);
            return new InflatedBytes(name, content.open(), size, allowance);
        }
    }
}
