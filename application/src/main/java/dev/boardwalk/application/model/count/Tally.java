package dev.boardwalk.application.model.count;

import java.util.List;

/**
 * The partial result of a count that is split into numbered units of work. A checkpoint saves it.
 *
 * @param done the finished units, in order, as ranges that neither touch nor overlap
 * @param sum what those units add up to
 */
public record Tally(List<Range> done, long sum) {
    public static final Tally NOTHING = new Tally(List.of(), 0);

    /** The units from {@code from}, inclusive, to {@code to}, exclusive. */
    public record Range(long from, long to) {
        public Range {
            if (from < 0 || to <= from) {
                throw new IllegalArgumentException("No units lie from " + from + " to " + to);
            }
        }
    }

    public Tally {
        done = List.copyOf(done);
        for (int i = 1; i < done.size(); i++) {
            if (done.get(i).from() <= done.get(i - 1).to()) {
                throw new IllegalArgumentException("The ranges are out of order");
            }
        }
    }

    public long unitsDone() {
        long units = 0;
        for (Range range : done) {
            units += range.to() - range.from();
        }
        return units;
    }

    /** The first unit at or after this one that is not done. */
    public long nextPending(long unit) {
        for (Range range : done) {
            if (range.from() <= unit && unit < range.to()) {
                return range.to();
            }
        }
        return unit;
    }
}
