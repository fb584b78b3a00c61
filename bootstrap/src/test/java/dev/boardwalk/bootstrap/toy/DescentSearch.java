package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A toy local search. All the queens start in the first column, and each step makes the move within a row that leaves
 * the fewest attacking pairs. It ends at a solution, or where no move is an improvement.
 */
final class DescentSearch implements SteppedSearch<DescentSearch.Position> {
    private final List<Position> history = new ArrayList<>();
    private boolean solved;

    /** The queen of each row. */
    record Position(List<Square> queens) {
        long attackingPairs() {
            return queens.stream()
                    .flatMap(one -> queens.stream()
                            .filter(other -> other.row() > one.row()
                                    && Clash.onALine(one, other).isPresent()))
                    .count();
        }

        Position with(Square queen) {
            return new Position(queens.stream()
                    .map(old -> old.row() == queen.row() ? queen : old)
                    .toList());
        }
    }

    DescentSearch(int size) {
        history.add(new Position(
                IntStream.range(0, size).mapToObj(row -> new Square(row, 0)).toList()));
    }

    private Position bestNeighbour() {
        Dimensions board = Dimensions.square(state().queens().size());
        return IntStream.range(0, (int) board.area())
                .mapToObj(index -> state().with(board.squareAt(index)))
                .min(Comparator.comparingLong(Position::attackingPairs))
                .orElseThrow();
    }

    @Override
    public StepKind stepForward() {
        solved = state().attackingPairs() == 0;
        history.add(solved ? state() : bestNeighbour());
        return solved ? StepKind.FOUND : StepKind.MOVE;
    }

    @Override
    public void stepBack() {
        history.remove(history.size() - 1);
        solved = false;
    }

    @Override
    public long stepsTaken() {
        return history.size() - 1L;
    }

    @Override
    public Step lastStep() {
        List<Square> before = history.get(history.size() - 2).queens();
        List<Square> after = state().queens();
        if (solved) {
            return Step.of(stepsTaken(), StepKind.FOUND, after.get(0), after.size(), ToyWords.of("No attack is left."));
        }
        Square to = after.stream()
                .filter(queen -> !before.contains(queen))
                .findFirst()
                .orElseThrow();
        return Step.moving(
                stepsTaken(),
                before.get(to.row()),
                to,
                after.size(),
                ToyWords.of("This leaves " + state().attackingPairs() + "."));
    }

    @Override
    public boolean isFinished() {
        return solved || (state().attackingPairs() > 0 && bestNeighbour().attackingPairs() == state().attackingPairs());
    }

    @Override
    public long solutionsFound() {
        return solved ? 1 : 0;
    }

    @Override
    public long effort() {
        return stepsTaken() - solutionsFound();
    }

    @Override
    public boolean holdsSolution() {
        return state().attackingPairs() == 0;
    }

    @Override
    public boolean wantsOneSolution() {
        return true;
    }

    @Override
    public Position state() {
        return history.get(history.size() - 1);
    }
}
