package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.inject.Module;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.count.LocalCountEngine;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.port.out.KernelSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.helpers.NOPLoggerFactory;

class QueensCountTest {
    @TempDir
    Path folder;

    @Test
    void aRangeGivesALineForEachSize() {
        assertThat(Run.of("queens count 3..6").out()).isEqualTo("3\t0\n4\t2\n5\t10\n6\t4\n");
        assertThat(Run.of("queens count 7..8 --distinct --format csv").lines())
                .containsExactly("n,kind,count", "7,distinct,6", "8,distinct,12");
        assertThat(Run.of("queens count --given a8 --format json").lines())
                .containsExactly("{\"n\":8,\"kind\":\"all\",\"count\":\"4\"}");
    }

    @Test
    void aCountThatIsStoppedAgainAndAgainComesOutRight() {
        String command = "queens count 13 --checkpoint " + folder.resolve("count");
        for (int threads = 1; threads <= 3; threads++) {
            Run stopped = Run.of(command + " --threads " + threads, stoppingAfter(400));
            assertThat(stopped.exit()).isEqualTo(3);
            assertThat(stopped.out()).isEmpty();
        }
        assertThat(Run.of(command)).isEqualTo(new Run(0, "73712\n", "resuming at 64%\n"));
        assertThat(Run.of(command, stoppingAfter(0)).out()).isEqualTo("73712\n");
    }

    /** Each was written half done by the first release. They hold its format and its numbering of units. */
    @ParameterizedTest
    @CsvSource({
        "even, 14, 365596",
        "odd-distinct, 13 --distinct, 9233",
        "roomy, 13 --blocked a1 --blocked g7, 66496",
        "tight, 16 --given h8 --given f9 --given j11 --given i5, 63"
    })
    void checkpointsOfFormatOneResume(String name, String arguments, String count) throws IOException {
        Path file = Files.copy(Path.of("src/test/resources/checkpoints-1", name + ".txt"), folder.resolve(name));
        Run run = Run.of("queens count " + arguments + " --checkpoint " + file);
        assertThat(run.err()).matches("resuming at (49|50)%\n");
        assertThat(run.lines()).containsExactly(count);
    }

    @Test
    void aFullDiskIsReportedOnceAndTheCountGoesOn() throws IOException {
        CheckpointStore.Checkpoint checkpoint = mock(CheckpointStore.Checkpoint.class);
        when(checkpoint.saved()).thenReturn(Tally.NOTHING);
        doThrow(new IOException("No space left")).when(checkpoint).save(any());
        Run run = Run.of(
                "queens count 15 --checkpoint x",
                Run.fastClock(),
                binder -> binder.bind(CheckpointStore.class).toInstance((name, subject) -> checkpoint));
        assertThat(run.out()).isEqualTo("2279184\n");
        assertThat(run.err()).containsOnlyOnce("No space left");
    }

    @Test
    void theBarAppearsOnATerminalOnly() {
        Module slow = binder -> binder.bind(CountEngine.class)
                .toInstance((job, done, threads, results, budget, whileWaiting) -> {
                    for (long unit = 0; unit < 10 && !budget.isSpent(); unit++) {
                        results.add(new Tally.Range(unit, unit + 1), 0);
                        whileWaiting.run();
                    }
                });
        assertThat(Run.on(Streams.Kind.TERMINAL, "", "queens count", slow, Run.fastClock())
                        .err())
                .contains("░", "9/70", "left");
        assertThat(Run.of("queens count", slow, Run.fastClock()).err()).doesNotContain("░");
    }

    @Test
    void tooSmallAHeapIsNamedBeforeAnyWork() {
        Run run = Run.of("queens count 27", binder -> binder.bind(Machine.class).toInstance(new Machine(2, 64 << 20)));
        assertThat(run.exit()).isEqualTo(4);
        assertThat(run.err()).contains("has 64 MB", "-Xmx");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "28",
                "65 --given a1",
                "8 --distinct --given a1",
                "4..8 --checkpoint x",
                "8..4",
                "4..",
                "8 --threads 0"
            })
    void whatCannotBeCountedIsRefused(String arguments) {
        Run run = Run.of("queens count " + arguments);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    /** The real engine, of whose results only the first few arrive. */
    private static Module stoppingAfter(int units) {
        CountEngine real = new LocalCountEngine(
                work -> new Thread(work).start(), KernelSource.SCALAR, new Machine(2, 1 << 30), new NOPLoggerFactory());
        return binder -> binder.bind(CountEngine.class)
                .toInstance((job, done, threads, results, budget, whileWaiting) -> {
                    AtomicInteger left = new AtomicInteger(units);
                    real.run(
                            job,
                            done,
                            threads,
                            (range, sum) -> {
                                if (left.getAndDecrement() > 0) {
                                    results.add(range, sum);
                                }
                            },
                            budget,
                            whileWaiting);
                });
    }
}
