package dev.boardwalk.adapter.files.result;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.store.StoreFolder;
import dev.boardwalk.adapter.files.write.AtomicFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/**
 * Opens the place that {@code --output} names. An ordinary file is replaced whole or not at all. A device, a pipe or a
 * file that the shell has opened is written in place, because a rename would take its name and never reach it.
 */
public final class ResultFileOpener implements ResultFiles {

    private final StoreFolder store;

    @Inject
    public ResultFileOpener(StoreFolder store) {
        this.store = store;
    }

    @Override
    public Draft open(String name, List<String> inputs) {
        try {
            Path path = Path.of(name);
            if (Files.isDirectory(path)) {
                throw new BadInputException("file.problem", name, Message.of("file.not-a-file"));
            }
            boolean exists = Files.exists(path);
            boolean isOrdinary = !exists || Files.isRegularFile(path);
            if (isOrdinary) {
                new OverwriteGuard(name).check(inputs, store);
            }
            Optional<OutputStream> descriptor = Descriptors.openIfNamed(path);
            if (descriptor.isPresent()) {
                return new InPlace(descriptor.get());
            }
            return isOrdinary
                    ? new Replacement(name, AtomicFile.begin(path).removingDraftOnExit(), exists)
                    : new InPlace(Files.newOutputStream(path, StandardOpenOption.WRITE));
        } catch (IOException e) {
            throw new BadInputException("output.unwritable", name, FileErrors.of(e));
        } catch (InvalidPathException e) {
            throw new BadInputException("output.unwritable", name, Message.of("file.unusable", e.getReason()));
        }
    }

    @Override
    public Folder openFolder(String name, List<String> inputs) {
        return ResultFolder.open(name, inputs);
    }

    private record Replacement(String name, AtomicFile file, boolean replacesAFile) implements Draft {
        @Override
        public OutputStream stream() {
            return file.stream();
        }

        @Override
        public void commit() {
            try {
                file.commit();
            } catch (IOException e) {
                throw new MachineException(Message.of("output.failed", name, FileErrors.of(e)), e);
            }
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    private record InPlace(OutputStream stream) implements Draft {
        @Override
        public boolean replacesAFile() {
            return false;
        }

        @Override
        public void commit() {
            // Everything has been written already.
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
