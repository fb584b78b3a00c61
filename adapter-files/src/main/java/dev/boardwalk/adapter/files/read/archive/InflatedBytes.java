package dev.boardwalk.adapter.files.read.archive;

import dev.boardwalk.application.model.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** The bytes of a packed file, which are counted against an allowance as they are read. Damage causes a {@link BadInputException}. */
final class InflatedBytes extends ProxyInputStream {
    private final String name;
    private final Allowance allowance;
    private long expected;

    /** {@code size} is what the archive says, or 0 if it does not. */
    InflatedBytes(String name, InputStream bytes, long size, Allowance allowance) {
        super(bytes);
        this.name = name;
        this.allowance = allowance;
        expected = size;
    }

    @Override
    protected void afterRead(int count) {
        allowance.spend(name, Math.max(0, count));
        expected -= Math.max(0, count);
    }

    /** Skipped bytes are inflated too, so they must be counted. */
    @Override
    public long skip(long count) throws IOException {
        return Math.max(0, read(new byte[(int) Math.min(count, 1 << 16)]));
    }

    @Override
    protected void handleIOException(IOException damage) {
        throw Archives.damaged(name, damage);
    }

    /** A reader asks this in order to estimate the memory that it needs. */
    @Override
    public int available() {
        return (int) Math.max(0, expected);
    }

    @Override
    public boolean markSupported() {
        return false;
    }
}
