package dev.boardwalk.bootstrap;

import dev.boardwalk.adapter.cli.io.OutputFiles;
import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.store.AtomicFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Gives the command line files that appear whole or not at all. */
final class AtomicOutputFiles implements OutputFiles {
    @Override
    public Draft open(String name) {
        try {
            Path path = Path.of(name);
            if (Files.isDirectory(path)) {
                throw new BadInputException("file.problem", name, Message.of("file.not-a-file"));
            }
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                // A device or a named pipe must not be replaced by a file.
                OutputStream device = Files.newOutputStream(path);
                return new Opened(device, device, device);
            }
            AtomicFile file = AtomicFile.begin(path);
            return new Opened(file.stream(), file::commit, file);
        } catch (IOException e) {
            throw new BadInputException("cli.output-unwritable", name, FileErrors.of(e));
        } catch (InvalidPathException e) {
            throw new BadInputException("cli.output-unwritable", name, Message.of("file.unusable", e.getReason()));
        }
    }

    private record Opened(OutputStream stream, Flushable onCommit, Closeable onClose) implements Draft {
        @Override
        public void commit() throws IOException {
            onCommit.flush();
        }

        @Override
        public void close() throws IOException {
            onClose.close();
        }
    }
}
