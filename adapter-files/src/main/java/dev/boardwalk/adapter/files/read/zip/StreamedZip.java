package dev.boardwalk.adapter.files.read.zip;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Reads a zip from its start to its end, as one in a pipe or inside another zip must be read. */
public final class StreamedZip implements ZipSource {
    private final String name;
    private final ZipLimits limits;
    private final Tail tail;
    private final InputStream buffered;
    private final ZipInputStream zip;
    private int entries;

    public StreamedZip(String name, InputStream bytes, ZipLimits limits) {
        this.name = name;
        this.limits = limits;
        tail = new Tail(bytes, limits);
        buffered = new BufferedInputStream(tail);
        zip = new ZipInputStream(buffered, NameCharset.INSTANCE);
    }

    @Override
    public Optional<ZipEntry> next() throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null) {
            checkEnd();
            return Optional.empty();
        }
        entries++;
        return Optional.of(entry);
    }

    @Override
    public InputStream open(ZipEntry entry) {
        // Closing this stream does nothing, which leaves the zip open for the next entry.
        return new BlockStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return zip.read(buffer, offset, length);
            }
        };
    }

    private void checkEnd() throws IOException {
        new EntryBytes(name, name, -1, buffered, limits).finish();
        EndRecord.require(ByteBuffer.wrap(tail.kept, 0, tail.used), tail.total, entries);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Passes a stream on, and keeps enough of its last bytes to hold the record that ends a zip. */
    private static final class Tail extends BlockStream {
        private final InputStream in;
        private final ZipLimits limits;
        private final byte[] kept = new byte[EndRecord.TAIL_LENGTH];
        private int used;
        private long total;

        Tail(InputStream in, ZipLimits limits) {
            this.in = in;
            this.limits = limits;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            limits.checkTime();
            int count = in.read(buffer, offset, Math.min(length, kept.length));
            if (count > 0) {
                int staying = Math.min(used, kept.length - count);
                System.arraycopy(kept, used - staying, kept, 0, staying);
                System.arraycopy(buffer, offset, kept, staying, count);
                used = staying + count;
                total += count;
            }
            return count;
        }
    }
}
