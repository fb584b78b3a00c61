package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.Curve;
import dev.boardwalk.application.model.trace.LocalSearchState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.local.FullBoard;
import dev.boardwalk.domain.queens.local.GeneticAlgorithm;
import dev.boardwalk.domain.queens.local.LocalSearch;
import dev.boardwalk.domain.queens.local.LocalStep;
import dev.boardwalk.domain.queens.local.SimulatedAnnealing;
import dev.boardwalk.domain.search.StepKind;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Runs a local search for N-Queens, such as hill climbing, one step at a time, so that a user can watch it. Such a
 * search begins with a queen in every row, and changes the board until no pair of queens attacks. The first step shows
 * the board that it starts with, and the last reports a solution or gives up. Its <em>effort</em> counts the moves that
 * it has made or tried, or the generations that it has bred.
 *
 * <p>A local search cannot be run backwards. To step back, it is started again from the same seed and run to the
 * earlier step, which costs time but no memory.
 */
final class SteppedLocalSearch implements SteppedSearch<LocalSearchState> {
    private static final int CURVE_POINTS = 256;
    private static final int FITTEST_SHOWN = 12;

    private final String strategy;
    private final Supplier<LocalSearch> fresh;
    private final long mostEffort;
    private Run run;

    /** All that changes as the search goes on. */
    private static final class Run {
        final LocalSearch search;
        final Curve curve = new Curve(CURVE_POINTS);
        StepKind lastKind = StepKind.NEW_BOARD;
        Optional<LocalStep> lastMove = Optional.empty();
        long steps;
        long effort;
        long restarts;

        Run(LocalSearch search) {
            this.search = search;
        }
    }

    /** {@code fresh} must give a search that takes the same steps each time. */
    SteppedLocalSearch(String strategy, Supplier<LocalSearch> fresh, long mostEffort) {
        this.strategy = strategy;
        this.fresh = fresh;
        this.mostEffort = mostEffort;
        run = new Run(fresh.get());
    }

    @Override
    public StepKind stepForward() {
        if (run.steps++ > 0) {
            run.lastKind =
                    run.search.isSolved() ? StepKind.FOUND : run.effort == mostEffort ? StepKind.GIVE_UP : move();
        }
        if (!isFinished()) {
            run.curve.add(run.steps, run.search.board().attackingPairs());
        }
        return run.lastKind;
    }

    private StepKind move() {
        LocalStep move = run.search.step();
        run.lastMove = Optional.of(move);
        run.effort += move.isEffort() ? 1 : 0;
        run.restarts += move.kind() == LocalStep.Kind.NEW_BOARD ? 1 : 0;
        return switch (move.kind()) {
            case BETTER, SIDEWAYS, WORSE -> StepKind.MOVE;
            case REFUSED -> StepKind.REJECT;
            case NEW_BOARD, GENERATION -> StepKind.NEW_BOARD;
            case STUCK -> StepKind.GIVE_UP;
        };
    }

    @Override
    public void stepBack() {
        back(1);
    }

    @Override
    public void back(long steps) {
        long target = Math.max(0, run.steps - steps);
        run = new Run(fresh.get());
        forward(target, Set.of());
    }

    @Override
    public long stepsTaken() {
        return run.steps;
    }

    @Override
    public Step lastStep() {
        FullBoard board = run.search.board();
        int size = board.size();
        Square top = new Square(0, board.column(0));
        Step step = switch (run.lastKind) {
            case MOVE -> Step.moving(run.steps, lastMove().from(), lastMove().to(), size, whyMoved(lastMove(), board));
            case REJECT ->
                Step.rejecting(run.steps, lastMove().to(), size, whyRefused(lastMove(), board), Optional.empty());
            case FOUND -> Step.of(run.steps, StepKind.FOUND, top, size, Message.of("step.local.solved"));
            case GIVE_UP ->
                Step.of(
                        run.steps,
                        StepKind.GIVE_UP,
                        top,
                        size,
                        Message.of(
                                run.effort == mostEffort ? "step.local.out-of-steps" : "step.local.stuck",
                                board.attackingPairs(),
                                run.effort));
            default -> Step.of(run.steps, StepKind.NEW_BOARD, top, size, whyNewBoard(board));
        };
        return step.leaving(new Step.Standing(board.placement(), board.attackingPairs(), run.search.meanFitness()));
    }

    private LocalStep lastMove() {
        return run.lastMove.orElseThrow();
    }

    private static Message whyMoved(LocalStep move, FullBoard board) {
        String key =
                move.from().equals(move.to()) ? "stays" : move.kind().name().toLowerCase(Locale.ROOT);
        return Message.of("step.local." + key, move.from(), move.to(), board.attackingPairs());
    }

    private static Reason whyRefused(LocalStep move, FullBoard board) {
        return Reason.of(
                "worse",
                "step.local.refused",
                move.from(),
                move.to(),
                board.pairsAfterMove(move.to().row(), move.to().col()),
                board.attackingPairs());
    }

    private Message whyNewBoard(FullBoard board) {
        if (run.lastMove.isEmpty()) {
            return Message.of("step.start." + strategy, board.attackingPairs());
        }
        return lastMove().kind() == LocalStep.Kind.GENERATION
                ? Message.of("step.local.generation", board.attackingPairs(), run.effort)
                : Message.of("step.local.restart", board.attackingPairs(), run.restarts);
    }

    @Override
    public boolean isFinished() {
        return run.lastKind == StepKind.FOUND || run.lastKind == StepKind.GIVE_UP;
    }

    @Override
    public long solutionsFound() {
        return run.lastKind == StepKind.FOUND ? 1 : 0;
    }

    @Override
    public long effort() {
        return run.effort;
    }

    @Override
    public boolean holdsSolution() {
        return run.search.isSolved();
    }

    @Override
    public boolean wantsOneSolution() {
        return true;
    }

    @Override
    public LocalSearchState state() {
        FullBoard board = run.search.board();
        int size = board.size();
        return new LocalSearchState(
                strategy,
                board.placement(),
                board.attackingPairs(),
                run.effort,
                run.restarts,
                run.lastMove,
                IntStream.range(0, size * size)
                        .mapToObj(square -> board.pairsAfterMove(square / size, square % size))
                        .toList(),
                run.curve.points(),
                run.search instanceof SimulatedAnnealing annealing
                        ? OptionalDouble.of(annealing.temperature())
                        : OptionalDouble.empty(),
                run.search instanceof GeneticAlgorithm genetic ? Optional.of(generationOf(genetic)) : Optional.empty());
    }

    private static LocalSearchState.Generation generationOf(GeneticAlgorithm genetic) {
        List<GeneticAlgorithm.Individual> fittest = genetic.population().stream()
                .sorted(Comparator.comparingLong(GeneticAlgorithm.Individual::fitness)
                        .reversed())
                .limit(FITTEST_SHOWN)
                .toList();
        return new LocalSearchState.Generation(
                fittest.stream()
                        .map(member ->
                                new LocalSearchState.Member(member.board().placement(), member.fitness()))
                        .toList(),
                genetic.population().size(),
                fittest.get(0)
                        .birth()
                        .map(birth -> new LocalSearchState.Crossover(
                                birth.firstParent().placement(),
                                birth.secondParent().placement(),
                                birth.cut(),
                                birth.mutatedRow())));
    }
}
