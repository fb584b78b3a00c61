package dev.boardwalk.adapter.files.scratch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * Reads a layer of a count of knight's tours, in the format that {@link LayerIndex} describes. The index and each page
 * are held against their checksums before they are used, so damage is refused and never counted. Threads may read pages
 * at the same time.
 */
final class LayerReader implements Closeable {
    private static final int CHUNK_WORDS = 1 << 15;
    private static final int LONGEST_FIRST_LINE = 32;
    private static final Pattern NEWER = Pattern.compile(LayerIndex.MAGIC + "([2-9]|[1-9]\\d+)\n");

    /** No index is nearly this large. The limit keeps a wrong file from being read whole. */
    private static final int LARGEST_INDEX = 1 << 24;

    private final Path path;
    private final FileChannel channel;
    private final LayerIndex index;

    LayerReader(Path path) throws IOException {
        this.path = path;
        channel = FileChannel.open(path);
        try {
            index = readIndex();
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private LayerIndex readIndex() throws IOException {
        long size = channel.size();
        String start = new String(bytesAt(0, (int) Math.min(size, LONGEST_FIRST_LINE)), ISO_8859_1);
        Matcher newer = NEWER.matcher(start);
        if (newer.lookingAt()) {
            throw new BadInputException("scratch.newer", path, newer.group(1), LayerIndex.VERSION);
        }
        if (!start.startsWith(LayerIndex.FIRST_LINE)) {
            throw damaged();
        }
        long trailerAt = size - LayerIndex.TRAILER_BYTES;
        ByteBuffer trailer = ByteBuffer.wrap(bytesAt(trailerAt, LayerIndex.TRAILER_BYTES));
        int length = trailer.getInt();
        if (length <= 0 || length > Math.min(trailerAt, LARGEST_INDEX)) {
            throw damaged();
        }
        byte[] bytes = bytesAt(trailerAt - length, length);
        if (LayerIndex.checksum(bytes) != trailer.getInt()) {
            throw damaged();
        }
        return LayerIndex.read(bytes);
    }

    LayerIndex index() {
        return index;
    }

    Optional<long[]> read(int number) throws IOException {
        LayerIndex.Page page = index.pages().get(number);
        if (page == null) {
            return Optional.empty();
        }
        long[] words = new long[page.words()];
        CRC32C checksum = new CRC32C();
        for (int from = 0; from < words.length; from += CHUNK_WORDS) {
            int count = Math.min(CHUNK_WORDS, words.length - from);
            byte[] chunk = bytesAt(page.position() + (long) Long.BYTES * from, Long.BYTES * count);
            checksum.update(chunk);
            ByteBuffer.wrap(chunk).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words, from, count);
        }
        if ((int) checksum.getValue() != page.checksum()) {
            throw damaged();
        }
        return Optional.of(words);
    }

    private byte[] bytesAt(long position, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, position + bytes.position()) < 0) {
                throw damaged();
            }
        }
        return bytes.array();
    }

    private BadInputException damaged() {
        return new BadInputException(Message.of("scratch.damaged", path));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
