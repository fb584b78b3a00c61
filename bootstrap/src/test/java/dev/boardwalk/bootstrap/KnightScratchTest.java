package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.inject.Module;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.port.out.ScratchSpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts of tours that need more than the heap: how they are refused, and how they run with {@code --scratch}. */
class KnightScratchTest {
    private static final String TRY = " --timeout 0.05";

    @TempDir
    Path folder;

    private static Module machine(int cores, long megabytes) {
        return binder -> binder.bind(Machine.class).toInstance(new Machine(cores, megabytes << 20));
    }

    @Test
    void aCountThatCannotFitNamesTheOptionTheDiskAndTheTime() {
        Run run = Run.of("knight count", machine(2, 2048));

        assertThat(run.exit()).isEqualTo(4);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .contains("--scratch DIR", "has 2048 MB")
                .containsPattern("\\d+ GB there and \\d+ minutes");
    }

    @Test
    void bothWaysOutThatARefusalNamesAreAccepted() {
        Matcher heaps = Pattern.compile("-Xmx(\\d+)m.*-Xmx(\\d+)m")
                .matcher(Run.of("knight count 7x8", machine(2, 64)).err());
        assertThat(heaps.find()).isTrue();

        assertThat(Run.of("knight count 7x8 --scratch " + folder + TRY, machine(2, Long.parseLong(heaps.group(1))))
                        .exit())
                .isEqualTo(3);
        assertThat(Run.of("knight count 7x8" + TRY, machine(2, Long.parseLong(heaps.group(2))))
                        .exit())
                .isEqualTo(3);
    }

    @Test
    void manyCoresDoNotKeepACountFromFitting() {
        assertThat(Run.of("knight count 8 --closed" + TRY, machine(64, 1950)).exit())
                .isEqualTo(3);
        assertThat(Run.of("knight count 8 --closed --threads 64" + TRY, machine(64, 1950))
                        .exit())
                .isEqualTo(4);
    }

    @Test
    void manyCoresDoNotRaiseTheHeapThatARefusalNames() {
        assertThat(Run.of("knight count", machine(64, 2048))).isEqualTo(Run.of("knight count", machine(2, 2048)));
    }

    @Test
    void tooSmallADiskIsRefusedBeforeAnyWork() {
        ScratchSpace.Folder small = mock(ScratchSpace.Folder.class);
        when(small.room()).thenReturn(5_000_000L);

        Run run = Run.of(
                "knight count 7x8 --scratch tiny",
                machine(2, 2048),
                binder -> binder.bind(ScratchSpace.class).toInstance((name, problem, layout) -> small));

        assertThat(run.exit()).isEqualTo(4);
        assertThat(run.err()).contains("in tiny, which has room for 5 MB");
    }

    @Test
    void aBoardWithHolesIsTriedBeforeItIsRefused() {
        String cross = "##..##\n##..##\n......\n......\n##..##\n##..##\n";
        Run roomy = Run.withInput(cross, "knight count --board -");

        assertThat(roomy.exit()).isZero();
        assertThat(Run.withInput(cross, "knight count --board -", machine(1, 1)))
                .isEqualTo(roomy);
        assertThat(Run.withInput(cross, "knight count --board -", machine(1, 1), Run.fastClock())
                        .err())
                .contains("--scratch DIR");
    }

    @Test
    void aCountThatRunsOutOfTimeGoesOnFromItsFolder() {
        Path scratch = folder.resolve("new/folder");
        String command = "knight count 5x6 --threads 1 --scratch " + scratch;

        Run stopped = Run.of(command + " --timeout 150", Run.fastClock());
        Run resumed = Run.of(command);

        assertThat(stopped.exit()).isEqualTo(3);
        assertThat(stopped.err()).contains("go on from the scratch folder");
        assertThat(resumed.out()).isEqualTo("37568\n");
        assertThat(resumed.err()).containsPattern("resuming after square \\d+ of 30");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void aFileIsNoScratchFolder() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "mine");

        Run run = Run.of("knight count 5 --scratch " + file);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("needs a folder");
        assertThat(file).hasContent("mine");
    }

    @Test
    void aCheckNeverBeginsToCountTheToursOfTheChessboard() {
        String tour = Run.of("knight tour --start a1").out();

        Run run = Run.withInput(tour + "\nTotal: 1 solution\n", "knight check - --total", machine(2, 1 << 20));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out() + run.err()).contains("beyond the reach of a check");
    }
}
