package dev.boardwalk.adapter.files.scratch;

import dev.boardwalk.adapter.files.write.AtomicFile;
import dev.boardwalk.domain.knight.count.LayerStore;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * Writes a layer of a count of knight's tours from front to back, in the format that {@link LayerIndex} describes. The
 * layer takes the file's place only when it is whole, so a count that is killed leaves the layer before.
 */
final class LayerWriter implements Closeable {
    private static final int CHUNK_WORDS = 1 << 15;

    private final AtomicFile file;
    private final OutputStream out;
    private final ByteBuffer chunk =
            ByteBuffer.allocate(CHUNK_WORDS * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<Integer, LayerIndex.Page> pages = new LinkedHashMap<>();
    private long position = LayerIndex.FIRST_LINE.length();

    LayerWriter(Path path) throws IOException {
        file = AtomicFile.begin(path).removingDraftOnExit();
        out = new BufferedOutputStream(file.stream(), chunk.capacity());
        out.write(LayerIndex.firstLine());
    }

    void write(int number, long[] words) throws IOException {
        CRC32C checksum = new CRC32C();
        for (int from = 0; from < words.length; from += CHUNK_WORDS) {
            int count = Math.min(CHUNK_WORDS, words.length - from);
            chunk.asLongBuffer().put(words, from, count);
            checksum.update(chunk.array(), 0, count * Long.BYTES);
            out.write(chunk.array(), 0, count * Long.BYTES);
        }
        LayerIndex.Page page = new LayerIndex.Page(position, words.length, (int) checksum.getValue());
        pages.put(number, page);
        position = page.end();
    }

    void commit(String subject, LayerStore.Summary summary) throws IOException {
        out.write(new LayerIndex(subject, summary, pages).write());
        out.flush();
        file.commitByRenaming();
    }

    /** Removes what was written, unless it has been committed. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
