package dev.boardwalk.adapter.files.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every kind of file that Boardwalk writes. Each kind has a test that extends this class. */
public abstract class ReplacementContract {
    @TempDir
    protected Path folder;

    /** The name under which the file is written. */
    protected abstract Path file();

    /** Stores a version of the content, and returns false if that failed. A higher version is longer. */
    protected abstract boolean save(int version);

    protected abstract int savedVersion();

    private List<String> drafts() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith(".boardwalk-draft"))
                    .toList();
        }
    }

    @BeforeEach
    void saveTheFirstVersion() throws IOException {
        folder = folder.toRealPath();
        assertThat(save(1)).isTrue();
    }

    @Test
    void aSymbolicLinkStaysAndItsTargetIsReplaced() throws IOException {
        Path target = Files.move(
                file(), Files.createDirectory(folder.resolve("elsewhere")).resolve("target"));
        Files.createSymbolicLink(file(), Path.of("elsewhere/target"));
        assertThat(save(2)).isTrue();
        assertThat(Files.readSymbolicLink(file())).isEqualTo(Path.of("elsewhere/target"));
        Files.delete(file());
        Files.move(target, file());
        assertThat(savedVersion()).isEqualTo(2);
    }

    @Test
    void aLinkToAFileThatDoesNotExistYetStays() throws IOException {
        Files.delete(file());
        Files.createSymbolicLink(file(), Path.of("later"));
        assertThat(save(2)).isTrue();
        assertThat(file()).isSymbolicLink();
        assertThat(savedVersion()).isEqualTo(2);
    }

    @Test
    void hardLinksStayTogetherWhetherTheContentGrowsOrShrinks() throws IOException {
        Path twin = Files.createLink(folder.resolve("twin"), file());
        for (int version : List.of(3, 2)) {
            assertThat(save(version)).isTrue();
            assertThat(Files.isSameFile(twin, file())).isTrue();
            assertThat(savedVersion()).isEqualTo(version);
        }
        assertThat(drafts()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrw-rw-"})
    void permissionsStay(String permissions) throws IOException {
        Files.setPosixFilePermissions(file(), PosixFilePermissions.fromString(permissions));
        assertThat(save(2)).isTrue();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo(permissions);
    }

    @Test
    void theOwnerAndTheGroupStay() throws IOException {
        assumeTrue(Files.getAttribute(file(), "unix:uid").equals(0), "Only root can give a file away.");
        Files.setAttribute(file(), "unix:uid", 1234);
        Files.setAttribute(file(), "unix:gid", 5678);
        assertThat(save(2)).isTrue();
        assertThat(Files.readAttributes(file(), "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 5678));
    }

    @Test
    void anotherUsersFileIsWrittenInPlace() throws IOException {
        Object inode = Files.getAttribute(file(), "unix:ino");
        try (FaultyDisk disk = new FaultyDisk().asAnotherUser()) {
            assertThat(save(2)).isTrue();
        }
        assertThat(Files.getAttribute(file(), "unix:ino")).isEqualTo(inode);
        assertThat(savedVersion()).isEqualTo(2);
    }

    @Test
    void aFullDiskKeepsTheOldContent() throws IOException {
        try (FaultyDisk disk = new FaultyDisk().fullFor(file -> file.toString().contains("draft"))) {
            assertThat(save(2)).isFalse();
        }
        assertThat(savedVersion()).isEqualTo(1);
        assertThat(drafts()).isEmpty();
    }

    @Test
    void aDiskThatFillsDuringACopyInPlaceKeepsTheOldContent() throws IOException {
        Files.createLink(folder.resolve("twin"), file());
        byte[] before = Files.readAllBytes(file());
        try (FaultyDisk disk = new FaultyDisk().fullFor(file()::equals)) {
            assertThat(save(3)).isFalse();
        }
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void aRenameThatIsRefusedForAMomentIsTriedAgain() throws IOException {
        try (FaultyDisk disk = new FaultyDisk().refusingRenames(2)) {
            assertThat(save(2)).isTrue();
        }
        assertThat(savedVersion()).isEqualTo(2);
        assertThat(drafts()).isEmpty();
    }

    @Test
    void aFileThatAnotherProgramHoldsOpenKeepsTheOldContent() throws IOException {
        try (FaultyDisk disk = new FaultyDisk().holdingOpen(file())) {
            assertThat(save(2)).isFalse();
        }
        assertThat(savedVersion()).isEqualTo(1);
        assertThat(drafts()).isEmpty();
    }

    @Test
    void aFileSystemWithoutLocksIsWrittenAllTheSame() {
        try (FaultyDisk disk = new FaultyDisk().withoutLocks()) {
            assertThat(save(2)).isTrue();
        }
        assertThat(savedVersion()).isEqualTo(2);
    }

    @Test
    void theDraftOfAKilledProcessIsRemovedAndOneInUseIsNot() throws IOException {
        try (AtomicFile other = AtomicFile.begin(folder.resolve("other"))) {
            List<String> inUse = drafts();
            Files.writeString(folder.resolve(".boardwalk-draft-0123456789abcdef"), "half a result");
            assertThat(save(2)).isTrue();
            assertThat(drafts()).hasSize(1).isEqualTo(inUse);
        }
    }
}
