package dev.boardwalk.adapter.files.read.archive;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Opens packed files. {@code name} is what messages call the file, and what it holds is counted against the allowance. */
public final class Archives {
    /** Five zips inside each other must fit into a small heap. */
    private static final int LARGEST_IN_MEMORY = 8 << 20;

    private Archives() {}

    public static Archive zip(String name, Path file, Allowance allowance) throws IOException {
        return new ZipArchive(name, Files.newByteChannel(file), allowance);
    }

    /** A zip's index is at its end, so one in a pipe or in another archive is first copied. A large one goes to a temporary file. */
    public static Archive zip(String name, InputStream bytes, Allowance allowance) throws IOException {
        byte[] start = bytes.readNBytes(LARGEST_IN_MEMORY);
        if (start.length < LARGEST_IN_MEMORY) {
            return new ZipArchive(name, new SeekableInMemoryByteChannel(start), allowance);
        }
        SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("boardwalk", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            OutputStream out = Channels.newOutputStream(copy);
            out.write(start);
            // The allowance has no other use here than to limit a pipe to the size of the largest file.
            new InflatedBytes(name, bytes, 0, allowance.forPart(() -> Integer.MAX_VALUE)).transferTo(out);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
        return new ZipArchive(name, copy, allowance);
    }

    public static Archive tar(String name, InputStream bytes, Allowance allowance) {
        return new TarArchive(name, bytes, allowance);
    }

    /** {@code allowance} is told how many packed bytes have been read so far. */
    public static InputStream gunzip(String name, InputStream bytes, Function<LongSupplier, Allowance> allowance)
            throws IOException {
        GzipCompressorInputStream gzip = GzipCompressorInputStream.builder()
                .setInputStream(bytes)
                .setDecompressConcatenated(true)
                .get();
        return new InflatedBytes(name, gzip, 0, allowance.apply(gzip::getCompressedCount));
    }

    /** The libraries' own words are in English, and tell a teacher nothing, so they are kept only as the cause. */
    public static BadInputException damaged(String name, Exception trouble) {
        BadInputException refusal = BadInputException.inFile(name, Message.of("zip.damaged"));
        refusal.initCause(trouble);
        return refusal;
    }
}
