package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Counts the queens in a <em>band</em>, which is some adjacent rows or some adjacent columns. Each region must put at least so many
 * into the band as do not fit outside it, and can put at most so many as fit inside. If either sum is just what the band needs,
 * every region's share is known. For example, two regions that lie within two rows use those rows up.
 *
 * <p>The room in a part of a region is estimated by covering it with 2x2 blocks. All bands together take O(N^3) time.
 */
final class BandRules {
    private final Fitting fitting;
    private final int size;

    /** For each region and line, the room that it has in that line, and in that and the one before together. */
    private final int[][] inOne;

    private final int[][] inTwo;

    /** For each region and line, the room that it has in the lines before, and from that line on. */
    private final int[][] before;

    private final int[][] onwards;

    /** For each region, the room in the band, and in the band without its last line. */
    private final int[] inside;

    private final int[] insideShorter;

    BandRules(int size, Fitting fitting) {
        this.size = size;
        this.fitting = fitting;
        inOne = new int[size][size];
        inTwo = new int[size][size];
        before = new int[size][size + 1];
        onwards = new int[size][size + 2];
        inside = new int[size];
        insideShorter = new int[size];
    }

    /** Passes on what the bands of rows (kind 0) or columns (kind 1) show. It returns false if one has too few or too many queens. */
    boolean find(PositionBits bits, int kind, Rule hardest, Consumer<Finding> findings) {
        measure(bits, kind);
        for (int first = 0; first < size; first++) {
            // A full line at the edge of a band adds nothing to it.
            if (bits.missing(kind * size + first) == 0) {
                continue;
            }
            Arrays.fill(inside, 0);
            Arrays.fill(insideShorter, 0);
            int needed = 0;
            for (int last = first; last < size; last++) {
                int least = 0;
                int most = 0;
                for (int region = 0; region < size; region++) {
                    int room = Math.min(
                            inside[region] + inOne[region][last],
                            last == first ? Integer.MAX_VALUE : insideShorter[region] + inTwo[region][last]);
                    insideShorter[region] = inside[region];
                    inside[region] = room;
                    least += least(bits, region, first, last);
                    most += most(bits, region);
                }
                needed += bits.missing(kind * size + last);
                if (least > needed || most < needed) {
                    return false;
                }
                if (bits.missing(kind * size + last) > 0 && (least == needed || most == needed)) {
                    share(bits, new Band(kind, first, last, least == needed), hardest, findings);
                }
            }
        }
        return true;
    }

    /** A band whose regions' shares are known: each is the least that it can be, or else each is the most. */
    private record Band(int kind, int first, int last, boolean isLeast) {}

    private void measure(PositionBits bits, int kind) {
        for (int region = 0; region < size; region++) {
            int previous = 0;
            for (int line = 0; line < size; line++) {
                int squares = bits.open(2 * size + region, kind * size + line);
                inOne[region][line] = PositionBits.room(squares);
                inTwo[region][line] = PositionBits.room(squares | previous);
                previous = squares;
                before[region][line + 1] = Math.min(
                        before[region][line] + inOne[region][line],
                        before[region][Math.max(0, line - 1)] + inTwo[region][line]);
            }
            for (int line = size - 1; line >= 0; line--) {
                onwards[region][line] = Math.min(
                        onwards[region][line + 1] + inOne[region][line],
                        line + 1 == size ? Integer.MAX_VALUE : onwards[region][line + 2] + inTwo[region][line + 1]);
            }
        }
    }

    private int outside(int region, int first, int last) {
        return before[region][first] + onwards[region][last + 1];
    }

    private int least(PositionBits bits, int region, int first, int last) {
        return Math.max(0, bits.missing(2 * size + region) - outside(region, first, last));
    }

    private int most(PositionBits bits, int region) {
        return Math.min(bits.missing(2 * size + region), inside[region]);
    }

    private int shareOf(PositionBits bits, Band band, int region) {
        return band.isLeast() ? least(bits, region, band.first(), band.last()) : most(bits, region);
    }

    private void share(PositionBits bits, Band band, Rule hardest, Consumer<Finding> findings) {
        int divided = 0;
        int givers = 0;
        boolean isSimple = true;
        for (int region = 0; region < size; region++) {
            int share = shareOf(bits, band, region);
            boolean isDivided = inside[region] > 0 && outside(region, band.first(), band.last()) > 0;
            divided |= isDivided ? 1 << region : 0;
            givers |= share > 0 ? 1 << region : 0;
            isSimple &= !isDivided || share == (band.isLeast() ? 0 : bits.missing(2 * size + region));
        }
        Rule rule = isSimple ? Rule.GROUP : band.isLeast() ? Rule.AT_LEAST : Rule.AT_MOST;
        if (divided == 0 || rule.compareTo(hardest) > 0) {
            return;
        }
        int lines = (2 << band.last()) - (1 << band.first());
        List<Integer> outOfAll = new ArrayList<>();
        for (int rest = divided; rest != 0; rest &= rest - 1) {
            int region = Integer.numberOfTrailingZeros(rest);
            int share = shareOf(bits, band, region);
            for (int side = 0; side < 2; side++) {
                int part = side == 0 ? lines : ~lines;
                int queens = side == 0 ? share : bits.missing(2 * size + region) - share;
                if (isSimple && queens > 0) {
                    continue;
                }
                fitting.fit(
                        bits, 2 * size + region, band.kind() == 0 ? part : -1, band.kind() == 0 ? -1 : part, queens);
                if (isSimple) {
                    outOfAll.addAll(fitting.out());
                } else if (!fitting.out().isEmpty() || !fitting.needed().isEmpty()) {
                    findings.accept(new Finding(
                            rule,
                            Stream.concat(Stream.of(2 * size + region), regionsOf(givers & ~(1 << region)).stream())
                                    .toList(),
                            linesOf(band),
                            share,
                            fitting.needed(),
                            fitting.out()));
                }
            }
        }
        if (!outOfAll.isEmpty()) {
            findings.accept(new Finding(
                    rule,
                    band.isLeast() ? regionsOf(givers) : linesOf(band),
                    band.isLeast() ? linesOf(band) : regionsOf(givers),
                    0,
                    List.of(),
                    outOfAll));
        }
    }

    private List<Integer> linesOf(Band band) {
        return Finding.range(band.kind() * size + band.first(), band.kind() * size + band.last());
    }

    private List<Integer> regionsOf(int bits) {
        List<Integer> regions = new ArrayList<>();
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            regions.add(2 * size + Integer.numberOfTrailingZeros(rest));
        }
        return regions;
    }
}
