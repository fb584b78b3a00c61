package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a zip in memory. Its names have the UTF-8 flag only if its charset is UTF-8. */
final class TestZip {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ZipOutputStream zip;

    TestZip() {
        this(UTF_8);
    }

    TestZip(Charset names) {
        zip = new ZipOutputStream(bytes, names);
    }

    /** Adds a compressed entry, whose size only the zip's index declares. */
    TestZip add(String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(text.getBytes(UTF_8));
        return this;
    }

    /** Adds an entry as it is, with its size in front. */
    TestZip store(String name, byte[] content) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(crc.getValue());
        zip.putNextEntry(entry);
        zip.write(content);
        return this;
    }

    TestZip addZeros(String name, int megabytes) throws IOException {
        zip.setLevel(1);
        zip.putNextEntry(new ZipEntry(name));
        byte[] megabyte = new byte[1_000_000];
        for (int i = 0; i < megabytes; i++) {
            zip.write(megabyte);
        }
        return this;
    }

    byte[] bytes() throws IOException {
        zip.close();
        return bytes.toByteArray();
    }
}
