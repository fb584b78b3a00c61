package dev.boardwalk.domain.queens.count;

/**
 * Counts families of solutions, N from 2, by Burnside's lemma: their number is the average, over the eight symmetries, of
 * the solutions that each leaves unchanged. No solution is its own mirror image, so only the turns add anything.
 * Their far smaller searches are extra units, one for each pair of columns of the first two rows.
 */
record DistinctPlan(int size, CountPlan allSolutions) implements CountPlan {
    @Override
    public String split() {
        return allSolutions.split() + "+turns-1";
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
    public UnitCounter newCounter() {
        UnitCounter counter = allSolutions.newCounter();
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
