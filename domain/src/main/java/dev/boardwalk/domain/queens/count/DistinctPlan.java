package dev.boardwalk.domain.queens.count;

/**
 * Counts families of solutions, for N from 2. A family is a solution together with its rotations and mirror images.
 *
 * <p>By Burnside's lemma, the number of families is the average, over the board's eight symmetries, of the number of
 * solutions that the symmetry leaves unchanged. The identity leaves every solution unchanged, and {@code allSolutions}
 * counts those. No solution is its own mirror image, so only the three rotations remain. Their far smaller search takes
 * extra units, one for each pair of columns of the first two rows. For N = 8, the half turn leaves 4 solutions
 * unchanged and the quarter turns none, so there are (92 + 4) / 8 = 12 families.
 *
 * <p>A unit is one of the numbered pieces of work into which a {@link CountPlan} splits a count.
 */
record DistinctPlan(int size, CountPlan allSolutions) implements CountPlan {
    @Override
    public String splitName() {
        return allSolutions.splitName() + "+turns-1";
    }

    @Override
    public long units() {
        return allSolutions.units() + (long) size * size;
    }

    @Override
    public long bytesPerCounter() {
        return allSolutions.bytesPerCounter();
    }

    @Override
    public long tableBytes() {
        return allSolutions.tableBytes();
    }

    @Override
    public UnitCounter newCounter(Kernel kernel) {
        UnitCounter counter = allSolutions.newCounter(kernel);
        return (unit, budget) -> {
            int firstTwoColumns = (int) (unit - allSolutions.units());
            return firstTwoColumns < 0
                    ? counter.count(unit, budget)
                    : new RotationSymmetricCount(size, firstTwoColumns / size, firstTwoColumns % size, budget).count();
        };
    }

    @Override
    public long total(long sum) {
        return sum / 8;
    }
}
