package dev.boardwalk.adapter.files.read.zip;

import dev.boardwalk.application.model.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Enumeration;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Reads a zip by the index at its end, which only a file on disk allows. The index has all the sizes, so a zip that is
 * too large or cut short is refused before any entry is read.
 */
public final class ZipOnDisk implements ZipSource {
    private final ZipFile zip;
    private final Enumeration<? extends ZipEntry> entries;

    public ZipOnDisk(String name, File file, ZipLimits limits) throws IOException {
        zip = new ZipFile(file, NameCharset.INSTANCE);
        try {
            requireEnd(file, zip.size());
            limits.checkDeclared(name, 0, zip.size());
            // No size counts for more than an int, so that the sum cannot overflow.
            long bytes = zip.stream()
                    .mapToLong(entry -> Math.min(entry.getSize(), Integer.MAX_VALUE))
                    .sum();
            limits.checkDeclared(name, bytes, 0);
        } catch (IllegalArgumentException e) {
            zip.close();
            throw new IOException("bad entry comment", e);
        } catch (IOException | BadInputException e) {
            zip.close();
            throw e;
        }
        entries = zip.entries();
    }

    private static void requireEnd(File file, int entries) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            byte[] tail = new byte[(int) Math.min(in.length(), EndRecord.TAIL_LENGTH)];
            in.seek(in.length() - tail.length);
            in.readFully(tail);
            EndRecord.require(ByteBuffer.wrap(tail), in.length(), entries);
        }
    }

    @Override
    public Optional<ZipEntry> next() {
        return entries.hasMoreElements() ? Optional.of(entries.nextElement()) : Optional.empty();
    }

    /** {@link ZipFile} does not compare an entry with its checksum, so that is done here. */
    @Override
    public InputStream open(ZipEntry entry) throws IOException {
        return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("invalid entry CRC");
                }
                return count;
            }
        };
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
