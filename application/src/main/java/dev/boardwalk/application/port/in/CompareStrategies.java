package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Runs the textbook's search algorithms at full speed, and measures their effort. For queens, it compares
 * <em>strategies</em> such as backtracking and hill climbing, by the queens placed, moves tried or generations bred.
 * For the knight, it compares the orders in which backtracking tries the moves, by the squares pushed on its stack.
 */
public interface CompareStrategies {

    /** Passes on a row for each size and strategy, as soon as it is known. */
    void compareQueens(QueensRequest request, Consumer<ComparisonRow> rows, Consumer<Message> progress);

    /** Passes on the effort from each square, one order after another. Returns false if the time ran out first. */
    boolean compareKnight(KnightRequest request, Consumer<StartEffort> efforts, Consumer<Message> progress);

    /**
     * Asks for each strategy on each size, in each of the tunings that differ for it.
     *
     * @param all whether a systematic search goes on to the last solution
     * @param runs how often each local search is run. A systematic one is run once, since it always does the same
     * @param timeout the time for each row
     */
    record QueensRequest(
            List<Integer> sizes,
            List<String> strategies,
            List<Tuning> tunings,
            boolean all,
            long runs,
            OptionalLong seed,
            Optional<Duration> timeout) {}

    record KnightRequest(Dimensions board, List<MoveOrder> orders, long mostPushes, Optional<Duration> timeout) {}
}
