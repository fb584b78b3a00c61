package dev.boardwalk.domain.queens.count;

/**
 * Counts families of solutions, N from 2, by Burnside's lemma: their number is the average, over the eight symmetries, of
 * the solutions that each leaves unchanged. No solution is its own mirror image, so only the turns add anything.
 * Their far smaller searches are extra units, one for each pair of columns of the first two rows.
 */
record DistinctPlan(int size, CountPlan all) implements CountPlan {
    @Override
    public String split() {
        return all.split() + "+turns-1";
    }

    @Override
    public long units() {
        return all.units() + (long) size * size;
    }

    @Override
    public long bytesPerCounter() {
        return all.bytesPerCounter();
    }

    @Override
    public long tableBytes() {
        return all.tableBytes();
    }

    @Override
    public UnitCounter newCounter() {
        UnitCounter join = all.newCounter();
        return (unit, budget) -> {
            int opening = (int) (unit - all.units());
            return opening < 0
                    ? join.count(unit, budget)
                    : new TurnedSolutions(size, opening / size, opening % size, budget).count();
        };
    }

    @Override
    public long total(long sum) {
        return sum / 8;
    }
}
