package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Module;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Every command ends at its {@code --timeout}, on an input that would keep it busy or waiting for hours. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TimeoutTest {
    /** These commands have work to do, and must stop it themselves. */
    private static final List<String> BUSY = List.of(
            "queens list 64 --offset 1000000",
            "queens count 27",
            "queens solve 1000 --strategy backtracking",
            "queens trace 64 --limit 9000000000",
            "queens puzzle 26 --level hard --count 1000",
            "queens check FOLDER/totals --total",
            "regions puzzle 16 --level expert --count 1000",
            "regions count --board FOLDER/boards",
            "regions solve --explain --board FOLDER/boards",
            "knight tour 30 --strategy plain",
            "knight list 8 --offset 9000000000000",
            "knight count 7x20 --closed",
            "knight compare 50 --strategy plain --limit 9000000000");

    /** These wait for a pipe, a player or a disk that never answers. */
    private static final List<String> WAITING = List.of(
            "queens play",
            "regions play 5",
            "knight play",
            "queens check -",
            "queens check - --by-student",
            "knight check -",
            "regions check - --puzzle 4r-a2b2c2b2c2dbcd3",
            "queens count --board -",
            "regions count --board -",
            "knight trace --board -",
            "tui --board -",
            "scores");

    private final CountDownLatch testIsOver = new CountDownLatch(1);

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeInputs() throws IOException {
        String stripes = IntStream.range(0, 26)
                .mapToObj(row -> RegionBoard.letter(row).repeat(26) + "\n")
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("boards"), (stripes + "\n").repeat(100));
        Files.writeString(folder.resolve("totals"), Run.of("queens solve 17").out() + "Total: 5\n");
    }

    @AfterEach
    void releaseTheWaitingCommands() {
        testIsOver.countDown();
    }

    @Test
    void everyCommandIsInATable() {
        assertThat(AllCommands.specs().stream().map(AllCommands::words))
                .filteredOn(command -> !command.equals("queens compare"))
                .allMatch(command ->
                        Stream.concat(BUSY.stream(), WAITING.stream()).anyMatch(line -> line.startsWith(command)));
    }

    /** The clock runs a thousand times too fast, so the watchdog, which keeps real time, cannot be what ends them. */
    @ParameterizedTest
    @FieldSource("BUSY")
    void aBusyCommandStopsByItself(String command) {
        Module fast = binder -> binder.bind(Ticker.class).toInstance(() -> System.nanoTime() * 1000);
        Run run = Run.of(command.replace("FOLDER", folder.toString()) + " --timeout 200", fast);
        assertThat(run.exit()).as(run.err()).isEqualTo(3);
        assertThat(run.err().lines()).hasSizeBetween(1, 2);
    }

    /** Each takes a second and a half, so they run side by side. */
    @Test
    void aWaitingCommandIsEnded() {
        Map<String, CompletableFuture<Run>> runs = WAITING.stream()
                .collect(Collectors.toMap(
                        command -> command,
                        command -> CompletableFuture.supplyAsync(
                                () -> runWaiting(command), work -> new Thread(work).start())));
        assertThat(runs).allSatisfy((command, run) -> {
            assertThat(run.join().exit()).as(command).isEqualTo(3);
            assertThat(run.join().err()).as(command).contains("--timeout");
        });
    }

    @Test
    void aComparisonGivesEachRowTheTime() {
        Run run = Run.of("queens compare 63..64 --all --strategy backtracking --timeout 0.8 --format csv");
        assertThat(run.exit()).isZero();
        assertThat(run.lines()).filteredOn(line -> line.contains("timeout")).hasSize(2);
    }

    private Run runWaiting(String command) {
        InputStream silent = mock(InputStream.class, call -> {
            Uninterruptibles.awaitUninterruptibly(testIsOver);
            throw new IOException("closed");
        });
        ScoreStore stalled = mock(ScoreStore.class, call -> silent.read());
        return Run.reading(
                silent,
                Streams.Kind.PIPE,
                folder,
                command + " --timeout 0.1",
                binder -> binder.bind(ScoreStore.class).toInstance(stalled));
    }
}
