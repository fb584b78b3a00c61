package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;

/** The processor cores and the heap that this run may use. The use cases size their work by them. */
public record Machine(int cores, long heapBytes) {
    private static final long RESERVED_BYTES = 32 << 20;

    /**
     * Throws a {@link MachineException} if arrays of this many bytes cannot fit, so that the work fails before it
     * starts. The garbage collector may confine large arrays to two thirds of the heap.
     */
    public void requireHeap(long bytes) {
        long needed = bytes * 3 / 2 + RESERVED_BYTES;
        if (needed > heapBytes) {
            throw new MachineException(
                    Message.of("machine.needs-memory", Long.toString((needed * 11 / 10) >> 20), heapBytes >> 20), null);
        }
    }
}
