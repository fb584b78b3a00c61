package dev.boardwalk.adapter.files.read.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Reads a tar file from its start to its end, since it has no index. Links and devices in it count as empty files. */
final class TarArchive implements Archive {
    private final String name;
    private final InputStream bytes;
    private final TarArchiveInputStream tar;
    private final Allowance allowance;

    TarArchive(String name, InputStream bytes, Allowance allowance) {
        this.name = name;
        this.bytes = bytes;
        this.allowance = allowance;
        tar = new TarArchiveInputStream(bytes, "ISO-8859-1");
    }

    @Override
    public Optional<Entry> next() throws IOException {
        TarArchiveEntry entry = tar.getNextEntry();
        if (entry == null) {
            // The checksum of a .tar.gz comes after the last entry.
            bytes.transferTo(OutputStream.nullOutputStream());
            return Optional.empty();
        }
        allowance.countEntries(name, 1);
        return Optional.of(new Entry(
                decoded(entry.getName()),
                entry.isDirectory(),
                entry.getRealSize(),
                entry.getSize(),
                () -> CloseShieldInputStream.wrap(tar)));
    }

    /** An old header has a name's bare bytes, which come here as one character each. A newer one has it in Unicode. */
    private static String decoded(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.ISO_8859_1);
        boolean isBareBytes = name.chars().allMatch(symbol -> symbol <= 0xFF)
                && (FileNames.isValid(bytes, StandardCharsets.UTF_8)
                        || FileNames.isValid(bytes, Charset.forName("GB2312")));
        return isBareBytes ? FileNames.decode(bytes) : name;
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
