package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A search that the user can choose to watch or race.
 *
 * @param name what the screen calls it
 * @param detail a few words more for a race, or none
 * @param starter starts the search anew. A local search gets a new seed each time
 */
record Contender(Message name, Optional<Message> detail, Supplier<SteppedSearch<?>> starter) {
    /** Plain hill climbing fails six times in seven, so it is also offered with this many sideways moves and restarts. */
    private static final long GENEROUS = 100;

    static List<Contender> forQueens(TraceSearch traceSearch, QueensProblem problem) {
        List<Contender> contenders = new ArrayList<>();
        for (StrategyInfo strategy : traceSearch.queensStrategies()) {
            contenders.add(new Contender(
                    strategy.title(),
                    Optional.empty(),
                    () -> traceSearch.queens(problem, StrategyChoice.named(strategy.name()))));
            if (strategy.parameters().contains(Parameter.SIDEWAYS)) {
                Tuning tuning = new Tuning(Map.of(Parameter.SIDEWAYS, GENEROUS, Parameter.RESTARTS, GENEROUS));
                contenders.add(new Contender(
                        strategy.title(),
                        Optional.of(Message.of("watch.with-sideways")),
                        () -> traceSearch.queens(
                                problem, new StrategyChoice(strategy.name(), tuning, OptionalLong.empty()))));
            }
        }
        return contenders;
    }

    static List<Contender> forKnight(TraceSearch traceSearch, Dimensions board, Square start) {
        return Stream.of(MoveOrder.values())
                .map(order -> {
                    String name = order.name().toLowerCase(Locale.ROOT);
                    return new Contender(
                            Message.of("order-name." + name),
                            Optional.of(Message.of("order." + name)),
                            () -> traceSearch.knight(Board.rectangle(board), start, order));
                })
                .toList();
    }

    Message fullName() {
        return detail.map(words -> Message.of("watch.full-name", name, words)).orElse(name);
    }
}
