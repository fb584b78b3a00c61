package dev.boardwalk.adapter.files.read.zip;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Looks for the record that ends a zip, in order to notice one that is cut short. The JDK can miss that in two ways.
 * {@link ZipInputStream} takes anything that is not an entry for the end, and {@link ZipFile} takes the end of a zip that
 * is stored inside for the end of the whole.
 */
final class EndRecord {
    private static final int SIGNATURE = 0x06054b50;
    private static final int LENGTH = 22;
    private static final int OFFSET_OF_COUNT = 10;
    private static final int OFFSET_OF_INDEX_LENGTH = 12;
    private static final int OFFSET_OF_INDEX_START = 16;

    /** The record lies within so many bytes of the end, since only a comment follows it. */
    static final int TAIL_LENGTH = LENGTH + 0xFFFF;

    // In the 64-bit format, two more records come first: a wide end record, and a locator that says where that starts.
    private static final int WIDE_LENGTH = 56;
    private static final int LOCATOR_SIGNATURE = 0x07064b50;
    private static final int LOCATOR_LENGTH = 20;
    private static final int OFFSET_OF_WIDE_START = 8;
    private static final int COUNT_IS_IN_WIDE_RECORD = 0xFFFF;

    private EndRecord() {}

    /** Throws unless the zip's last bytes hold a record that fits its own position and the number of entries. */
    static void require(ByteBuffer tail, long zipLength, int entries) throws ZipException {
        tail.order(ByteOrder.LITTLE_ENDIAN);
        for (int start = tail.limit() - LENGTH; start >= 0; start--) {
            int count = tail.getChar(start + OFFSET_OF_COUNT);
            if (tail.getInt(start) == SIGNATURE
                    && (count == entries || count == COUNT_IS_IN_WIDE_RECORD)
                    && statedPosition(tail, start) == zipLength - tail.limit() + start) {
                return;
            }
        }
        throw new ZipException("zip END header not found");
    }

    /** Where in the zip the record must be, going by what it says of the parts before it. */
    private static long statedPosition(ByteBuffer tail, int start) {
        int locator = start - LOCATOR_LENGTH;
        return locator >= 0 && tail.getInt(locator) == LOCATOR_SIGNATURE
                ? tail.getLong(locator + OFFSET_OF_WIDE_START) + WIDE_LENGTH + LOCATOR_LENGTH
                : Integer.toUnsignedLong(tail.getInt(start + OFFSET_OF_INDEX_START))
                        + Integer.toUnsignedLong(tail.getInt(start + OFFSET_OF_INDEX_LENGTH));
    }
}
