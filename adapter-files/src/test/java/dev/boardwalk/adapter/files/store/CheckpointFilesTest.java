package dev.boardwalk.adapter.files.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointFilesTest {
    private static final CheckpointSubject SUBJECT = subject(12, "split");
    private static final Tally SOME = new Tally(List.of(new Tally.Range(0, 4), new Tally.Range(6, 7)), 1234);

    @TempDir
    Path folder;

    @Test
    void aFinishedCheckpointStandsAloneInItsFolder() throws IOException {
        Path file = saved(new Tally(List.of(new Tally.Range(0, 10)), 5));
        assertThat(folder.toFile().listFiles()).containsExactly(file.toFile());
    }

    @Test
    void everyCutAndEveryChangedByteIsRefusedAndLeftAlone() throws IOException {
        Path file = saved(SOME);
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
                Files.write(file, damaged);
                assertRefused(file, SUBJECT, "damaged");
            }
        }
    }

    @Test
    void anotherCountAnotherSplitAndANewerFormatAreRefused() throws IOException {
        Path file = saved(SOME);
        assertRefused(file, subject(13, "split"), "other-count");
        assertRefused(
                file, new CheckpointSubject(new CountJob(QueensProblem.empty(12), true), "split", 10), "other-count");
        assertRefused(
                file,
                new CheckpointSubject(
                        new CountJob(QueensProblem.empty(12).withGiven(List.of(new Square(0, 0))), false), "split", 10),
                "other-count");
        assertRefused(file, subject(12, "other"), "other-split");
        Files.writeString(file, "boardwalk checkpoint 2\n");
        assertRefused(file, SUBJECT, "newer");
    }

    @Test
    void oneInUseIsRefusedUnderAnyName() throws IOException {
        Path file = saved(SOME);
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        try (CheckpointStore.Checkpoint first = open(file, SUBJECT)) {
            assertRefused(file, SUBJECT, "in-use");
            assertRefused(link, SUBJECT, "in-use");
        }
    }

    private Path saved(Tally tally) throws IOException {
        Path file = folder.resolve("count");
        try (CheckpointStore.Checkpoint checkpoint = open(file, SUBJECT)) {
            checkpoint.save(tally);
        }
        return file;
    }

    private static void assertRefused(Path file, CheckpointSubject subject, String code) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> open(file, subject))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.explanation().key()).isEqualTo("checkpoint." + code));
        assertThat(file).hasBinaryContent(before);
    }

    private static CheckpointStore.Checkpoint open(Path file, CheckpointSubject subject) {
        return new CheckpointFiles().open(file.toString(), subject);
    }

    private static CheckpointSubject subject(int size, String split) {
        return new CheckpointSubject(new CountJob(QueensProblem.empty(size), false), split, 10);
    }
}
