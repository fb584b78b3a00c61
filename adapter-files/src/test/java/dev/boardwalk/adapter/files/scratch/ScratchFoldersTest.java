package dev.boardwalk.adapter.files.scratch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.port.out.ScratchSpace;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.count.LayerStore;
import dev.boardwalk.domain.knight.count.TourCount;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchFoldersTest {
    private static final String LAYER = "boardwalk-tours.layer";
    private static final TourCount SMALL = allTours(3, 4, 3);

    @TempDir
    Path folder;

    private static TourCount allTours(int rows, int cols, int pageDigits) {
        return new TourCount(Board.rectangle(new Dimensions(rows, cols)), Optional.empty(), false, pageDigits);
    }

    /** Runs each pass on several threads, and gives up in the middle of the step after {@code lastStep}. */
    private static TourCount.WorkScheduler until(TourCount count, int lastStep) {
        return (parts, workers) -> {
            boolean isWhole = count.stepsDone() < lastStep;
            ThreadLocal<IntConsumer> worker = ThreadLocal.withInitial(workers);
            IntStream.range(0, isWhole ? parts : parts / 2)
                    .parallel()
                    .forEach(part -> worker.get().accept(part));
            return isWhole;
        };
    }

    private ScratchSpace.Folder open(TourCount count) {
        return new ScratchFolders().open(folder.toString(), count.problem(), count.layoutName());
    }

    private Optional<BigInteger> onDisk(TourCount count, int lastStep, LongPredicate storesNext) {
        try (ScratchSpace.Folder scratch = open(count)) {
            Optional<BigInteger> result =
                    count.count(until(count, lastStep), new TourCount.Storage(0, Optional.of(scratch), storesNext));
            result.ifPresent(any -> scratch.discard());
            return result;
        }
    }

    private BigInteger finishOnDisk(TourCount count) {
        return onDisk(count, Integer.MAX_VALUE, bytes -> true).orElseThrow();
    }

    private void stopAfter(TourCount count, int steps) {
        assertThat(onDisk(count, steps, bytes -> true)).isEmpty();
    }

    private static BigInteger inMemory(TourCount count) {
        return count.count(until(count, Integer.MAX_VALUE), TourCount.Storage.inMemory(Long.MAX_VALUE))
                .orElseThrow();
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private static void assertRefused(ThrowingCallable attempt, String key) {
        assertThatThrownBy(attempt)
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.explanation().key()).isEqualTo(key));
    }

    @Test
    void aCountOnDiskEqualsTheOneInMemoryWhereverItIsStopped() throws IOException {
        RandomGenerator random = new SplittableRandom(29);
        int withTours = 0;
        for (int sample = 0; sample < 60; sample++) {
            Dimensions size = new Dimensions(random.nextInt(3, 6), random.nextInt(5, 8));
            Set<Square> holes = new HashSet<>();
            random.ints(random.nextInt(3), 1, (int) size.area()).forEach(index -> holes.add(size.squareAt(index)));
            Board board = new Board(size, holes);
            int kind = random.nextInt(4);
            Optional<Square> start = kind == 0 ? Optional.of(new Square(0, 0)) : Optional.empty();
            TourCount count = new TourCount(board, start, kind == 1, size.shortSide() - random.nextInt(2));
            BigInteger expected = inMemory(new TourCount(board, start, kind == 1));

            assertThat(onDisk(count, random.nextInt(1, count.stepCount()), bytes -> random.nextInt(3) == 0))
                    .isEmpty();
            assertThat(onDisk(count, Integer.MAX_VALUE, bytes -> random.nextInt(3) == 0))
                    .as("%s of kind %d", board, kind)
                    .hasValue(expected);
            assertThat(names()).isEmpty();
            withTours += expected.signum();
        }
        assertThat(withTours).isGreaterThan(20);
    }

    @Test
    void aStoppedCountLeavesOnlyItsLastWholeLayerAndNoOtherFileIsTouched() throws IOException {
        List<String> others = List.of("notes.txt", LAYER + ".old", ".boardwalk-draft-mine");
        for (String other : others) {
            Files.writeString(folder.resolve(other), "mine");
        }
        TourCount count = allTours(5, 5, 4);

        stopAfter(count, 12);

        assertThat(names()).hasSize(4).contains(LAYER);
        try (ScratchSpace.Folder scratch = open(count)) {
            assertThat(scratch.saved().map(LayerStore.Summary::steps)).hasValue(12);
        }
        assertThat(finishOnDisk(count)).isEqualTo(1728);
        assertThat(names()).containsExactlyInAnyOrderElementsOf(others);
    }

    @Test
    void theLayerOfFormatOneIsCountedOnFrom() throws IOException {
        Files.copy(Path.of("src/test/resources/scratch-1", LAYER), folder.resolve(LAYER));
        TourCount count = new TourCount(Board.rectangle(new Dimensions(4, 40)), Optional.empty(), false);
        try (ScratchSpace.Folder scratch = open(count)) {
            assertThat(scratch.saved().orElseThrow())
                    .extracting(LayerStore.Summary::steps, LayerStore.Summary::limbs)
                    .containsExactly(140, 2);
        }

        assertThat(finishOnDisk(count)).isEqualTo(inMemory(count));
    }

    @Test
    void aLayerWithAnyByteChangedOrCutShortIsRefusedAndKept() throws IOException {
        stopAfter(SMALL, 6);
        Path file = folder.resolve(LAYER);
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
                Files.write(file, damaged);

                assertRefused(() -> finishOnDisk(SMALL), "scratch.damaged");
                assertThat(file).hasBinaryContent(damaged);
                assertThat(names()).containsExactly(LAYER);
            }
        }
    }

    @Test
    void theLayerOfAnotherCountIsRefusedAndKept() {
        stopAfter(SMALL, 6);
        Dimensions size = SMALL.problem().dimensions();
        Board board = Board.rectangle(size);

        for (TourCount other : List.of(
                allTours(4, 3, 3),
                allTours(3, 4, 2),
                new TourCount(board, Optional.empty(), true, 3),
                new TourCount(board, Optional.of(new Square(0, 0)), false, 3),
                new TourCount(new Board(size, Set.of(new Square(1, 1))), Optional.empty(), false, 3))) {
            assertRefused(() -> finishOnDisk(other), "scratch.other-count");
        }
        assertThat(finishOnDisk(SMALL)).isEqualTo(16);
    }

    @Test
    void aHardLinkToALayerKeepsThatLayer() throws IOException {
        stopAfter(SMALL, 6);
        Path link = Files.createLink(folder.resolve("backup"), folder.resolve(LAYER));
        byte[] layer = Files.readAllBytes(link);

        assertThat(finishOnDisk(SMALL)).isEqualTo(16);

        assertThat(link).hasBinaryContent(layer);
    }

    @Test
    void aNewerFormatIsNamed() throws IOException {
        Files.writeString(folder.resolve(LAYER), "boardwalk layer 2\n");

        assertRefused(() -> open(SMALL), "scratch.newer");
    }

    @Test
    void aFolderTakesOneCountAtATime() {
        try (ScratchSpace.Folder first = open(SMALL)) {
            assertThat(first.room()).isPositive();
            assertRefused(() -> open(SMALL), "checkpoint.in-use");
        }
        assertThat(finishOnDisk(SMALL)).isEqualTo(16);
    }

    @Test
    void aPageThatIsFinishedAfterTheCountHasStoppedLeavesNoDraft() throws IOException {
        ScratchSpace.Folder scratch = open(SMALL);
        scratch.close();

        scratch.write(0, new long[] {1});

        assertThat(names()).isEmpty();
    }
}
