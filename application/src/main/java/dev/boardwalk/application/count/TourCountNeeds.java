package dev.boardwalk.application.count;

import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.knight.count.TourForecast;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Works out from a {@link TourForecast} whether a count of knight's tours fits this machine, and says what it lacks. The
 * count keeps a <em>layer</em> of states after each step, either in the heap or in a scratch folder on disk.
 */
record TourCountNeeds(TourForecast forecast, Machine machine, int threads) {
    private static final long MEGABYTE = 1 << 20;
    private static final long RESERVED_BYTES = 32 * MEGABYTE;
    private static final long MOST_UNPACKED_BYTES = 128 * MEGABYTE;
    private static final int UNPACKED_SHARE_DIVISOR = 16;

    /** The garbage collector needs room to move things, and a forecast can be too low. */
    private static final double HEAP_FACTOR = 1.75;

    /** Java reports a little less than the heap that it was given. */
    private static final double SUGGESTION_FACTOR = 1.1;

    /** A layer stays on disk until the next is whole, and a forecast can be too low. */
    private static final double DISK_FACTOR = 3.2;

    private static final double STATES_PER_THREAD_SECOND = 16e6;

    /** Each byte is written, synchronised and read again. */
    private static final double DISK_BYTES_PER_SECOND = 170e6;

    /**
     * Takes a thread for each core, or fewer if that makes the count fit the heap. If nothing does, the refusal should not
     * ask for the heap of many threads, so it takes as many as would fit with a scratch folder, or else two.
     */
    static TourCountNeeds withThreadsThatFit(TourForecast forecast, Machine machine, boolean hasScratch) {
        return mostThreads(forecast, machine, hasScratch)
                .or(() -> mostThreads(forecast, machine, true))
                .orElseGet(() -> new TourCountNeeds(forecast, machine, Math.min(2, machine.cores())));
    }

    private static Optional<TourCountNeeds> mostThreads(TourForecast forecast, Machine machine, boolean hasScratch) {
        return IntStream.iterate(machine.cores(), threads -> threads >= 1, threads -> threads - 1)
                .mapToObj(threads -> new TourCountNeeds(forecast, machine, threads))
                .filter(needs -> (hasScratch ? needs.heapBesideDisk(0) : needs.heapAlone()) <= machine.heapBytes())
                .findFirst();
    }

    /** How much of a layer stays unpacked. Packing saves three quarters of the memory, but takes half as long again. */
    long unpackedBytes() {
        return Math.min(MOST_UNPACKED_BYTES, machine.heapBytes() / UNPACKED_SHARE_DIVISOR);
    }

    /** Says what a count without a scratch folder lacks, if anything. */
    Optional<Message> lackInMemory() {
        double heap = heapAlone();
        if (heap <= machine.heapBytes()) {
            return Optional.empty();
        }
        double heapBesideDisk = heapBesideDisk(0);
        double seconds =
                forecast.workOf(Double.MAX_VALUE) / STATES_PER_THREAD_SECOND / Math.min(threads, machine.cores())
                        + forecast.allLayersBytes() / DISK_BYTES_PER_SECOND;
        return Optional.of(Message.of(
                heapBesideDisk <= machine.heapBytes() ? "count.needs-scratch" : "count.needs-scratch-and-heap",
                suggestedMegabytes(heap),
                Long.toString(machine.heapBytes() / MEGABYTE),
                size(diskBytes(0)),
                (long) Math.ceil(seconds / 60),
                suggestedMegabytes(heapBesideDisk)));
    }

    /** Says what a count lacks that has done some steps, and has this much room in its scratch folder. */
    Optional<Message> lackOnDisk(int stepsDone, String folder, long room) {
        double heap = heapBesideDisk(stepsDone);
        if (heap > machine.heapBytes()) {
            return Optional.of(Message.of(
                    "count.needs-memory", suggestedMegabytes(heap), threads, machine.heapBytes() / MEGABYTE));
        }
        return diskBytes(stepsDone) > room
                ? Optional.of(Message.of("count.needs-disk", size(diskBytes(stepsDone)), folder, size((double) room)))
                : Optional.empty();
    }

    /** Says what to do about a count that has run out of memory in spite of its forecast. */
    Message outgrown(boolean hasScratch) {
        return Message.of(
                hasScratch ? "count.out-of-memory-with-scratch" : "count.out-of-memory",
                Long.toString(machine.heapBytes() / MEGABYTE),
                suggestedMegabytes(2.0 * machine.heapBytes()));
    }

    private double diskBytes(int stepsDone) {
        return DISK_FACTOR * forecast.largestLayerBytes(stepsDone);
    }

    private double heapAlone() {
        return heapBesideDisk(0) + HEAP_FACTOR * forecast.largestLayerBytes(0);
    }

    private double heapBesideDisk(int stepsDone) {
        return RESERVED_BYTES + HEAP_FACTOR * forecast.workingBytes(stepsDone, threads);
    }

    private static String suggestedMegabytes(double heapBytes) {
        return Long.toString(100 * (long) Math.ceil(SUGGESTION_FACTOR * heapBytes / MEGABYTE / 100));
    }

    private static Message size(double bytes) {
        return bytes < 1e10
                ? Message.of("size.megabytes", (long) Math.ceil(bytes / 1e6))
                : Message.of("size.gigabytes", (long) Math.ceil(bytes / 1e9));
    }
}
