package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.watch.SearchDisplay;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.trace.QueensStrategy;
import dev.boardwalk.bootstrap.Plugins;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Everything that the toy search adds: a strategy and a display, and one line to register each. */
final class DescentPlugins {
    private DescentPlugins() {}

    static Plugins addTo(Plugins plugins) {
        return plugins.with(QueensStrategy.class, DescentStrategy.class)
                .with(SearchDisplay.class, DescentDisplay.class);
    }

    static final class DescentStrategy implements QueensStrategy {
        @Override
        public StrategyInfo info() {
            return new StrategyInfo(
                    "descent",
                    ToyWords.of("descent"),
                    false,
                    List.of(Parameter.whole("patience", 1, 9)),
                    Limit.STRATEGY,
                    List.of());
        }

        @Override
        public SteppedSearch<?> start(QueensProblem problem, Tuning tuning, long seed) {
            return new DescentSearch(problem.size());
        }

        @Override
        public RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget) {
            DescentSearch search = new DescentSearch(problem.size());
            return search.forward(tuning.whole(info().parameters().get(0), Long.MAX_VALUE), search.goal())
                    ? new RunResult(
                            RunResult.Ending.SOLVED,
                            search.effort(),
                            Optional.of(Placement.ofQueens(search.state().queens())),
                            1)
                    : new RunResult(RunResult.Ending.GAVE_UP, search.effort(), Optional.empty(), 0);
        }
    }

    static final class DescentDisplay implements SearchDisplay<DescentSearch.Position> {
        @Override
        public Class<DescentSearch.Position> handles() {
            return DescentSearch.Position.class;
        }

        @Override
        public Map<Square, Cell> cells(DescentSearch.Position state, Optional<Step> lastStep) {
            return state.queens().stream().collect(Collectors.toMap(queen -> queen, queen -> Cell.QUEEN));
        }

        @Override
        public Message progress(DescentSearch.Position state, Dimensions board) {
            return ToyWords.of(state.attackingPairs() + " pairs");
        }

        @Override
        public Pseudocode pseudocode(DescentSearch.Position state, Step lastStep) {
            return new Pseudocode(ToyWords.of("while a move helps:| make the best"), 1);
        }

        @Override
        public Message about(DescentSearch.Position state) {
            return ToyWords.of("Each step makes the best move.");
        }

        @Override
        public List<Counter> counters(DescentSearch.Position state) {
            return List.of(new Counter(ToyWords.of("pairs"), state.attackingPairs()));
        }

        @Override
        public void drawDetails(Canvas panel, DescentSearch.Position state, Step lastStep, SquareNotation notation) {
            lastStep.from().ifPresent(from -> panel.write(0, 0, "from " + notation.name(from), StyleRole.TEXT));
        }
    }
}
