package dev.boardwalk.domain.queens.local;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A genetic algorithm (Russell and Norvig, section 4.1.4). A board's fitness is its number of pairs of queens that do not
 * attack each other. Each child of the next generation has two parents, drawn with chances in proportion to their
 * fitness. It takes the rows above a random cut from one, and the rest from the other. Now and then a mutation puts one
 * of its queens on a random column. A generation of P boards takes O(P * N) time.
 */
public final class GeneticAlgorithm implements LocalSearch {
    private final RandomGenerator random;
    private final double mutationChance;
    private List<Individual> population;

    /** One board of the population, and how it was bred unless it is of the first generation. */
    public record Individual(FullBoard board, Optional<Birth> birth) {
        public long fitness() {
            return (long) board.size() * (board.size() - 1) / 2 - board.attackingPairs();
        }
    }

    /** {@code cut} is the number of rows that come from the first parent. */
    public record Birth(FullBoard firstParent, FullBoard secondParent, int cut, OptionalInt mutatedRow) {}

    public GeneticAlgorithm(int size, int populationSize, double mutationChance, RandomGenerator random) {
        this.random = random;
        this.mutationChance = mutationChance;
        population = Stream.generate(() -> new Individual(FullBoard.random(size, random), Optional.empty()))
                .limit(populationSize)
                .toList();
    }

    @Override
    public LocalStep step() {
        // This is a roulette wheel: each board owns a stretch as long as its fitness, which ends at its running total.
        long[] totals = new long[population.size()];
        for (int i = 0; i < totals.length; i++) {
            totals[i] = (i == 0 ? 0 : totals[i - 1]) + population.get(i).fitness();
        }
        List<Individual> children = new ArrayList<>(totals.length);
        while (children.size() < totals.length) {
            children.add(breed(select(totals), select(totals)));
        }
        population = children;
        return LocalStep.of(LocalStep.Kind.GENERATION);
    }

    private FullBoard select(long[] totals) {
        long point = random.nextLong(Math.max(1, totals[totals.length - 1]));
        int low = 0;
        for (int high = totals.length - 1; low < high; ) {
            int middle = (low + high) / 2;
            if (totals[middle] > point) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return population.get(low).board();
    }

    private Individual breed(FullBoard first, FullBoard second) {
        int size = first.size();
        int cut = random.nextInt(1, size);
        int mutatedRow = random.nextDouble() < mutationChance ? random.nextInt(size) : -1;
        FullBoard child = new FullBoard(size);
        for (int row = 0; row < size; row++) {
            child.add(row, row == mutatedRow ? random.nextInt(size) : (row < cut ? first : second).column(row));
        }
        return new Individual(
                child,
                Optional.of(new Birth(
                        first, second, cut, mutatedRow < 0 ? OptionalInt.empty() : OptionalInt.of(mutatedRow))));
    }

    public List<Individual> population() {
        return Collections.unmodifiableList(population);
    }

    @Override
    public FullBoard board() {
        return Collections.max(population, Comparator.comparingLong(Individual::fitness))
                .board();
    }

    @Override
    public OptionalDouble meanFitness() {
        return population.stream().mapToLong(Individual::fitness).average();
    }
}
