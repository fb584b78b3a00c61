package dev.boardwalk.adapter.files.read.zip;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/**
 * Reads a zip from its start to its end, as one in a pipe or inside another zip must be read.
 *
 * <p>{@link ZipInputStream} takes anything that is not an entry for the end, so it would pass a zip that is cut short
 * between two entries. This class therefore finds the record that ends a zip, and compares its number of entries.
 */
public final class StreamedZip implements ZipSource {
    private static final int END_SIGNATURE = 0x06054b50;
    private static final int END_LENGTH = 22;
    private static final int OFFSET_OF_COUNT = 10;
    private static final int OFFSET_OF_INDEX_LENGTH = 12;
    private static final int OFFSET_OF_INDEX_START = 16;
    private static final int LONGEST_COMMENT = 0xFFFF;

    /** In the 64-bit format, a record called the locator comes just before the end record. */
    private static final int LOCATOR_SIGNATURE = 0x07064b50;

    private static final int LOCATOR_LENGTH = 20;

    /** A zip in the 64-bit format may have this in place of its number of entries. */
    private static final int COUNT_IS_ELSEWHERE = 0xFFFF;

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
        ByteBuffer last = tail.bytes().order(ByteOrder.LITTLE_ENDIAN);
        for (int start = last.limit() - END_LENGTH; start >= 0; start--) {
            if (last.getInt(start) == END_SIGNATURE && endsThisZip(last, start)) {
                return;
            }
        }
        throw new ZipException("no END header for " + entries + " entries");
    }

    /** A zip that is stored inside this one has an end record too, but that one does not fit its position here. */
    private boolean endsThisZip(ByteBuffer last, int start) {
        int count = last.getChar(start + OFFSET_OF_COUNT);
        long indexLength = Integer.toUnsignedLong(last.getInt(start + OFFSET_OF_INDEX_LENGTH));
        long indexStart = Integer.toUnsignedLong(last.getInt(start + OFFSET_OF_INDEX_START));
        boolean has64BitRecords = start >= LOCATOR_LENGTH && last.getInt(start - LOCATOR_LENGTH) == LOCATOR_SIGNATURE;
        return has64BitRecords
                ? count == entries || count == COUNT_IS_ELSEWHERE
                : count == entries && indexStart + indexLength == tail.total - last.limit() + start;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Passes a stream on, and keeps enough of its last bytes to hold the record that ends a zip. */
    private static final class Tail extends BlockStream {
        private final InputStream in;
        private final ZipLimits limits;
        private final byte[] kept = new byte[END_LENGTH + LONGEST_COMMENT];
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

        ByteBuffer bytes() {
            return ByteBuffer.wrap(kept, 0, used);
        }
    }
}
