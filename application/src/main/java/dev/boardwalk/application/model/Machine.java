package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;

/** What there is to compute with. */
public record Machine(int cores, long heapBytes) {
    private static final long RESERVED_BYTES = 32 << 20;

    /** Refuses at once work whose large arrays cannot fit. The collector may keep them in two thirds of the heap. */
    public void require(long bytes) {
        long needed = bytes * 3 / 2 + RESERVED_BYTES;
        if (needed > heapBytes) {
            throw new MachineException(
                    Message.of("machine.needs-memory", Long.toString((needed * 11 / 10) >> 20), heapBytes >> 20), null);
        }
    }
}
