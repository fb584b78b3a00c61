package dev.boardwalk.adapter.files.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.boardwalk.adapter.files.store.StoreFolder;
import dev.boardwalk.adapter.files.write.FaultyDisk;
import dev.boardwalk.adapter.files.write.ReplacementContract;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.text.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultReplacementTest extends ReplacementContract {
    @Override
    protected Path file() {
        return folder.resolve("marks.csv");
    }

    private ResultFiles.Draft open(Object name) {
        return new ResultFileOpener(new StoreFolder(folder.resolve("home"))).open(name.toString(), List.of());
    }

    private void write(Object name, String text) throws IOException {
        try (ResultFiles.Draft draft = open(name)) {
            draft.stream().write(text.getBytes(UTF_8));
            draft.commit();
        }
    }

    @Override
    protected boolean save(int version) {
        try {
            write(file(), "x".repeat(version));
            return true;
        } catch (IOException | MachineException e) {
            return false;
        }
    }

    @Override
    protected int savedVersion() {
        return (int) file().toFile().length();
    }

    @Test
    void aFileThatAnotherProgramHoldsOpenIsNamed() {
        try (FaultyDisk disk = new FaultyDisk().holdingOpen(file())) {
            assertThatThrownBy(() -> write(file(), "new"))
                    .isInstanceOfSatisfying(
                            MachineException.class,
                            failure -> assertThat(failure.explanation())
                                    .isEqualTo(
                                            Message.of("output.failed", file().toString(), Message.of("file.busy"))));
        }
    }

    @Test
    void aFileThatIsOpenAlreadyIsAppendedTo() throws IOException {
        try (OutputStream asByTheShell = Files.newOutputStream(file(), StandardOpenOption.APPEND)) {
            write(Files.createSymbolicLink(folder.resolve("link"), descriptor()), "yz");
        }
        assertThat(file()).hasContent("xyz");
    }

    @Test
    void aDescriptorThatIsOpenForReadingIsRefused() throws IOException {
        try (InputStream reading = Files.newInputStream(file())) {
            Path descriptor = descriptor();
            assertThatThrownBy(() -> open(descriptor)).isInstanceOf(BadInputException.class);
        }
        assertThat(file()).hasContent("x");
    }

    /** Finds the name under which this process has the file open. */
    private Path descriptor() throws IOException {
        assumeTrue(Files.isDirectory(Path.of("/proc/self/fd")), "Only Linux lists the descriptors as links.");
        for (File descriptor : new File("/dev/fd").listFiles()) {
            if (descriptor.getCanonicalFile().toPath().equals(file())) {
                return descriptor.toPath();
            }
        }
        throw new AssertionError("The file is not open.");
    }
}
