package dev.boardwalk.adapter.files.read.archive;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** Reads a zip by the index at its end. So an entry that is damaged or too large can be passed over without inflating it. */
final class ZipArchive implements Archive {
    /** The other methods need further libraries. */
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    /** A zip that was meant to be split begins with a mark of this length. */
    private static final int SPLIT_MARK = 4;

    private final String name;
    private final ZipFile zip;
    private final int size;
    private final Iterator<ZipArchiveEntry> entries;

    /** Closing the zip closes the channel. */
    ZipArchive(String name, SeekableByteChannel bytes, Allowance allowance) throws IOException {
        this.name = name;
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(bytes)
                    .setCharset(StandardCharsets.ISO_8859_1)
                    .get();
            List<ZipArchiveEntry> index = Collections.list(zip.getEntries());
            allowance.countEntries(name, index.size());
            // A zip that is cut short can end with a zip that it holds. The entries of a bomb can share their bytes.
            if (zip.getFirstLocalFileHeaderOffset() > SPLIT_MARK
                    || index.stream()
                                    .mapToDouble(ZipArchiveEntry::getCompressedSize)
                                    .sum()
                            > bytes.size()) {
                throw new ZipException("its index does not fit its content");
            }
            entries = index.iterator();
            size = index.size();
        } catch (OutOfMemoryError hugeIndex) {
            bytes.close();
            throw BadInputException.inFile(name, Message.of("zip.too-many", Allowance.MOST_ENTRIES));
        } catch (IOException | RuntimeException e) {
            bytes.close();
            throw e;
        }
    }

    @Override
    public Optional<Entry> next() {
        if (!entries.hasNext()) {
            return Optional.empty();
        }
        ZipArchiveEntry entry = entries.next();
        String path = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                ? FileNames.decode(entry.getRawName())
                : entry.getName();
        return Optional.of(new Entry(
                path,
                path.endsWith("/") || path.endsWith("\\"),
                entry.getSize(),
                entry.getCompressedSize(),
                () -> open(entry)));
    }

    @Override
    public int size() {
        return size;
    }

    /** The library does not compare an entry with its checksum, so that is done here. */
    private InputStream open(ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw BadInputException.inFile(name, Message.of("zip.encrypted"));
        }
        if (!METHODS.contains(entry.getMethod())) {
            throw new ZipException("compression method " + entry.getMethod());
        }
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
