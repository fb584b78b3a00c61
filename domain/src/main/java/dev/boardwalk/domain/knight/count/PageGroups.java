package dev.boardwalk.domain.knight.count;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;

/**
 * Orders the pages of one step of {@link TourCount}, so that the old layer of states can be freed while the new one is
 * built. A state's <em>pattern</em> is a number in base 3, and the number of its <em>page</em> is the pattern's high
 * digits.
 *
 * <p>A step changes at most six digits of a pattern. The pages that agree in all the other digits are a <em>group</em>,
 * and a new page is made only from old pages of its own group. If a step changes only the middle digit of three, the
 * pages 102, 112 and 122 are a group. The new pages are built group by group. When a group is done, its old pages are
 * released. So memory holds little more than one layer, and a layer on disk is read only once.
 */
final class PageGroups {
    private final StateLayer source;

    /** The number of each group's first page. */
    private final int[] firstPages;

    /** How far each page of a group is from the group's first. */
    private final int[] distances;

    private final AtomicIntegerArray pagesBuilt;

    /** Bit i of {@code changedDigits} is set if the step can change digit i of a page's number. */
    PageGroups(StateLayer source, int changedDigits) {
        this.source = source;
        firstPages = numbersWithDigits(~changedDigits, source.pageCount());
        distances = numbersWithDigits(changedDigits, source.pageCount());
        pagesBuilt = new AtomicIntegerArray(firstPages.length);
    }

    /** Lists the numbers below a limit whose other digits are all 0, in ascending order. */
    private static int[] numbersWithDigits(int digits, int limit) {
        int[] numbers = {0};
        for (int digit = 0, placeValue = 1; placeValue < limit; digit++, placeValue *= 3) {
            if ((digits >> digit & 1) != 0) {
                int[] longer = new int[numbers.length * Math.min(3, limit / placeValue)];
                for (int i = 0; i < longer.length; i++) {
                    longer[i] = numbers[i % numbers.length] + i / numbers.length * placeValue;
                }
                numbers = longer;
            }
        }
        return numbers;
    }

    /** Builds the page that is at this place in the order. Threads may build different pages at once. */
    void build(int place, IntConsumer builder) {
        int group = place / distances.length;
        builder.accept(firstPages[group] + distances[place % distances.length]);
        if (pagesBuilt.incrementAndGet(group) == distances.length) {
            for (int distance : distances) {
                source.release(firstPages[group] + distance);
            }
        }
    }
}
