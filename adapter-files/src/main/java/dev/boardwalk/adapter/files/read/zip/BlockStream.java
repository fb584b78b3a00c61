package dev.boardwalk.adapter.files.read.zip;

import java.io.IOException;
import java.io.InputStream;

/** A stream whose every way of reading or skipping goes through one method, so that a subclass sees all the bytes. */
abstract class BlockStream extends InputStream {
    @Override
    public abstract int read(byte[] buffer, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
