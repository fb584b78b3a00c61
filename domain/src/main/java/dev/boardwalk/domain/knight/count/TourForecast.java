package dev.boardwalk.domain.knight.count;

import java.util.Arrays;

/**
 * Estimates the memory and the work of a {@link TourCount} before it begins. Both follow from the number of
 * <em>states</em> after each step, which are the different ways in which partial tours can meet the squares just ahead,
 * the <em>frontier</em>.
 *
 * <p>The logarithm of that number is taken to be a sum. It grows with each square of the frontier, with each move that
 * leads there, and with each end of the tour that can lie behind. It shrinks near the board's first columns, where there
 * are few partial tours, and near its last, where few can be completed. The weights are a least-squares fit to the
 * layers of 38 counts, from five to eight squares wide. On those that count all or closed tours of a rectangle from six
 * squares wide, the largest layer is 0.8 to 1.6 times the estimate. With holes it can be far smaller, or several
 * times larger.
 */
public final class TourForecast {
    private static final double BASE_BITS = -6.794;
    private static final double BITS_PER_SQUARE = 1.351;
    private static final double BITS_PER_MOVE = 0.257;
    private static final double BITS_PER_END = 1.952;

    /** The bits that each square lacks, by the number of possible moves per row that are decided. */
    private static final Curve NEAR_THE_START =
            new Curve(new double[] {0, 6, 9, 12, 18}, new double[] {0.415, 0.436, 0.241, 0.045, 0});

    /** The bits that each square lacks, by the number of possible moves per row that are still open. */
    private static final Curve NEAR_THE_END =
            new Curve(new double[] {0, 1, 3, 6, 12}, new double[] {1.175, 0.472, 0.265, 0.095, 0});

    /** Three frontier squares in four are loose ends, and two of those take four bits in a {@link PairingCode}. */
    private static final double CODE_BITS_PER_SQUARE = 1.5;

    /** Each swept square adds about this many bits to the number of partial tours, for each row of the board. */
    private static final double COUNT_BITS_PER_ROW = 0.15;

    /** Finding a state takes about as long as adding this many limbs of its count. */
    private static final double LIMBS_PER_STATE = 12;

    private final int slots;
    private final double[] packedBytes;
    private final double[] unpackedBytes;

    /** The work that is done after each number of steps, measured in states with a count of one limb. */
    private final double[] workDone;

    /** A line through some points, which is level after the last. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Curve(double[] xs, double[] ys) {
        double at(double x) {
            for (int i = 1; i < xs.length; i++) {
                if (x < xs[i]) {
                    return ys[i - 1] + (ys[i] - ys[i - 1]) * (x - xs[i - 1]) / (xs[i] - xs[i - 1]);
                }
            }
            return ys[ys.length - 1];
        }
    }

    TourForecast(SweepPlan plan, int rows) {
        int steps = plan.length();
        slots = plan.slots();
        packedBytes = new double[steps + 1];
        unpackedBytes = new double[steps + 1];
        workDone = new double[steps + 1];
        int[] movesDecided = new int[steps + 1];
        for (int step = 1; step <= steps; step++) {
            movesDecided[step] =
                    movesDecided[step - 1] + plan.square(step - 1).later().size();
        }
        int ends = plan.freeEnds();
        for (int step = 1; step <= steps; step++) {
            ends += plan.square(step - 1).ending() == SweptSquare.Ending.MUST ? 1 : 0;
            int frontier = plan.frontierSize(step - 1);
            double bitsPerSquare = BITS_PER_SQUARE
                    - NEAR_THE_START.at((double) movesDecided[step] / rows)
                    - NEAR_THE_END.at((double) (movesDecided[steps] - movesDecided[step]) / rows);
            int recentMoves = movesDecided[step] - movesDecided[Math.max(0, step - 2 * rows)];
            double stateBits = Math.max(
                    0, BASE_BITS + frontier * bitsPerSquare + recentMoves * BITS_PER_MOVE + ends * BITS_PER_END);
            double states = Math.pow(2, stateBits);
            double countBits = Math.max(1, COUNT_BITS_PER_ROW * rows * step - stateBits);
            int lowerLimbs = (int) (countBits / StateLayer.LIMB_BITS);
            double spareBits = lowerLimbs * (Long.SIZE - StateLayer.LIMB_BITS);
            packedBytes[step] = states * (CODE_BITS_PER_SQUARE * frontier + countBits + spareBits) / Byte.SIZE;
            unpackedBytes[step] = states * Long.BYTES * (2 + lowerLimbs);
            workDone[step] = workDone[step - 1] + states * (1 + lowerLimbs / LIMBS_PER_STATE);
        }
    }

    private TourForecast(TourForecast whole, double share) {
        slots = whole.slots;
        packedBytes = times(whole.packedBytes, share);
        unpackedBytes = times(whole.unpackedBytes, share);
        workDone = times(whole.workDone, share);
    }

    /** Shrinks all the layers in proportion, if the one after some steps has turned out smaller than its estimate. */
    TourForecast knowing(int steps, long layerUnpackedBytes) {
        return layerUnpackedBytes < unpackedBytes[steps]
                ? new TourForecast(this, layerUnpackedBytes / unpackedBytes[steps])
                : this;
    }

    /** The bytes of the largest packed layer, among those after at least this many steps. */
    public double largestLayerBytes(int fromStep) {
        return largest(packedBytes, fromStep);
    }

    /** The bytes of all the packed layers together. */
    public double allLayersBytes() {
        return Arrays.stream(packedBytes).sum();
    }

    /**
     * The most bytes that are unpacked at once: one of the {@link PageGroups}, and the page that each thread builds. Pages
     * differ widely in size, so four threads take only about twice as much as one.
     */
    public double workingBytes(int fromStep, int threads) {
        double shareOfAGroup = slots >= 14 ? 0.15 : slots >= 12 ? 0.5 : 1;
        return largest(unpackedBytes, fromStep) * shareOfAGroup * (1 + 0.4 * Math.sqrt(threads));
    }

    /** The work of the first steps, measured in states. A part of a step counts in proportion. */
    public double workOf(double steps) {
        int whole = Math.min((int) steps, workDone.length - 1);
        int next = Math.min(whole + 1, workDone.length - 1);
        return workDone[whole] + (steps - whole) * (workDone[next] - workDone[whole]);
    }

    private static double[] times(double[] values, double factor) {
        return Arrays.stream(values).map(value -> value * factor).toArray();
    }

    private static double largest(double[] values, int from) {
        return Arrays.stream(values).skip(from).max().orElse(0);
    }
}
