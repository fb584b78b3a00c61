package dev.boardwalk.adapter.files.read.zip;

import dev.boardwalk.application.model.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one entry, which are counted against the limits as they are read. Damage causes a {@link
 * BadInputException}. Closing does nothing, because what a reader leaves unread must still be counted and checked.
 */
public final class EntryBytes extends BlockStream {
    private final String zip;
    private final String name;
    private final InputStream in;
    private final ZipLimits limits;
    private long declaredLeft;

    /** A reader catches the failure and reports on its own file. It is kept so that the zip is reported too. */
    private @Nullable BadInputException failure;

    EntryBytes(String zip, String name, long declaredSize, InputStream in, ZipLimits limits) {
        this.zip = zip;
        this.name = name;
        this.in = in;
        this.limits = limits;
        declaredLeft = declaredSize;
    }

    /** Opens the entry that the source has just returned, unless it is past a limit. */
    public static EntryBytes open(String zip, String name, ZipSource source, ZipEntry entry, ZipLimits limits)
            throws IOException {
        limits.count(zip, 0, 1);
        limits.checkDeclared(name, entry.getSize(), 0);
        return new EntryBytes(zip, name, entry.getSize(), source.open(entry), limits);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (failure != null) {
            throw failure;
        }
        try {
            int count = in.read(buffer, offset, length);
            limits.count(name, Math.max(0, count), 0);
            declaredLeft -= Math.max(0, count);
            return count;
        } catch (IOException e) {
            failure = ZipErrors.refusal(zip, e);
        } catch (BadInputException e) {
            failure = e;
        }
        throw failure;
    }

    /** A reader asks this in order to estimate the memory that it needs. It is 0 if the zip does not declare the size. */
    @Override
    public int available() {
        return (int) Math.max(0, declaredLeft);
    }

    /** Reads whatever is left, and throws if the entry is damaged or past a limit. */
    public void finish() throws IOException {
        try (in) {
            transferTo(OutputStream.nullOutputStream());
        }
    }
}
