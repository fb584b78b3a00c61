package dev.boardwalk.adapter.files.read.zip;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.zip.ZipEntry;

/** Gives the entries of a zip in the order in which it stores them. Each must be read to its end before the next. */
public interface ZipSource extends Closeable {
    /** Returns the next entry, or nothing if the zip has ended as a whole zip does. */
    Optional<ZipEntry> next() throws IOException;

    /** Opens the entry that {@link #next} has just returned. Reading it to its end throws if it is damaged. */
    InputStream open(ZipEntry entry) throws IOException;
}
