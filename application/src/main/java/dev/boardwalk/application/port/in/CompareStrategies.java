package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Runs the textbook strategies at full speed, and measures their effort. */
public interface CompareStrategies {
    /** The ways to place queens. */
    List<StrategyInfo> queensStrategies();

    /** Runs one strategy once, as far as its first solution. */
    RunResult solve(QueensProblem problem, StrategyChoice strategy, Optional<Duration> timeout);

    /** Passes on a row for each size and strategy, as soon as it is known. */
    void compareQueens(QueensRequest request, Consumer<ComparisonRow> rows, Consumer<Message> progress);

    /** Passes on the effort from each square, one order after another. Returns false if the time ran out first. */
    boolean compareKnight(KnightRequest request, Consumer<StartEffort> efforts, Consumer<Message> progress);

    /**
     * Asks for each strategy on each size from {@code smallest} to {@code largest}.
     *
     * @param all whether a systematic search goes on to the last solution
     * @param runs how often each local search is run. A systematic one is run once, since it always does the same
     * @param timeout the time for each row
     */
    record QueensRequest(
            int smallest,
            int largest,
            List<String> strategies,
            Tuning tuning,
            boolean all,
            long runs,
            OptionalLong seed,
            Optional<Duration> timeout) {}

    record KnightRequest(Dimensions board, List<MoveOrder> orders, long mostPushes, Optional<Duration> timeout) {}
}
