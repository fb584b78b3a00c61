package dev.boardwalk.application.count;

import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CountEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Adds up the results of a count's units as they arrive from any thread. A unit that is reported twice, as after a
 * retry, is added only once.
 *
 * <p>A unit is one numbered piece of the work. The finished ones are kept as ranges, so adding unit 3 to [0, 3) and [4,
 * 6) leaves the single range [0, 6).
 */
final class TallyAccumulator implements CountEngine.Results {
    /** Maps the start of each finished range of units to its end. Ranges that touch are merged. */
    private final TreeMap<Long, Long> ranges = new TreeMap<>();

    private long sum;

    TallyAccumulator(Tally start) {
        start.done().forEach(range -> ranges.put(range.from(), range.to()));
        sum = start.sum();
    }

    @Override
    public synchronized void add(Tally.Range units, long unitsSum) {
        Map.Entry<Long, Long> before = ranges.lowerEntry(units.to());
        if (before != null && before.getValue() > units.from()) {
            if (before.getKey() <= units.from() && units.to() <= before.getValue()) {
                return;
            }
            throw new IllegalStateException(units + " is partly counted already");
        }
        sum = Math.addExact(sum, unitsSum);
        Long after = ranges.remove(units.to());
        ranges.put(
                before != null && before.getValue() == units.from() ? before.getKey() : units.from(),
                after == null ? units.to() : after);
    }

    synchronized Tally tally() {
        List<Tally.Range> done = new ArrayList<>();
        for (Map.Entry<Long, Long> range : ranges.entrySet()) {
            done.add(new Tally.Range(range.getKey(), range.getValue()));
        }
        return new Tally(done, sum);
    }
}
