package dev.boardwalk.adapter.files.scratch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boardwalk.domain.knight.count.LayerStore;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * The table of contents of a layer file, which holds the states of a count of knight's tours after one step. The file is
 * written from front to back, so the index comes last:
 *
 * <pre>
 * boardwalk layer 1    a line of text, with the version of the format
 * the pages            64-bit words, lowest byte first
 * the index            what is counted, the layer's summary, and each page's number, length and checksum
 * the trailer          the length and the checksum of the index
 * </pre>
 *
 * @param subject says what is counted, and how its states are laid out
 * @param pages by their numbers, in the order of the file
 */
record LayerIndex(String subject, LayerStore.Summary summary, Map<Integer, Page> pages) {
    static final String MAGIC = "boardwalk layer ";
    static final int VERSION = 1;
    static final String FIRST_LINE = MAGIC + VERSION + "\n";
    static final int TRAILER_BYTES = 2 * Integer.BYTES;

    /** Where a page begins in the file, its length in words, and its checksum. */
    record Page(long position, int words, int checksum) {
        long end() {
            return position + (long) Long.BYTES * words;
        }
    }

    static byte[] firstLine() {
        return FIRST_LINE.getBytes(US_ASCII);
    }

    /** Returns the index, followed by the trailer. */
    byte[] write() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(subject);
        out.writeInt(summary.steps());
        out.writeInt(summary.limbs());
        out.writeLong(summary.topLimbs());
        out.writeLong(summary.unpackedBytes());
        for (Map.Entry<Integer, Page> page : pages.entrySet()) {
            out.writeInt(page.getKey());
            out.writeInt(page.getValue().words());
            out.writeInt(page.getValue().checksum());
        }
        byte[] index = bytes.toByteArray();
        out.writeInt(index.length);
        out.writeInt(checksum(index));
        return bytes.toByteArray();
    }

    /** Reads an index without its trailer. */
    static LayerIndex read(byte[] index) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(index));
        String subject = in.readUTF();
        LayerStore.Summary summary = new LayerStore.Summary(in.readInt(), in.readInt(), in.readLong(), in.readLong());
        Map<Integer, Page> pages = new LinkedHashMap<>();
        for (long position = FIRST_LINE.length(); in.available() > 0; ) {
            int number = in.readInt();
            Page page = new Page(position, in.readInt(), in.readInt());
            pages.put(number, page);
            position = page.end();
        }
        return new LayerIndex(subject, summary, pages);
    }

    static int checksum(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }
}
