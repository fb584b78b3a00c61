package dev.boardwalk.adapter.files;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Gives a board a short name, by which a stored count is told from that of another board. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Returns sixteen hexadecimal digits for a board with one byte for each square. */
    public static String of(byte[] squares) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(squares), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
