package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A search that the user can choose to watch or race.
 *
 * @param name what the screen calls it
 * @param detail a few words more for a race, or none
 * @param settings draws a new seed for a local search, and gives nothing for any other
 * @param starter starts the search anew, with such settings
 */
record Contender(
        Message name,
        Optional<Message> detail,
        Supplier<Optional<RunSettings>> settings,
        Function<Optional<RunSettings>, SteppedSearch<?>> starter) {
    static List<Contender> forQueens(TraceSearch traceSearch, Strategies strategies, QueensProblem problem) {
        List<Contender> contenders = new ArrayList<>();
        for (StrategyInfo strategy : strategies.all()) {
            Function<Optional<RunSettings>, SteppedSearch<?>> starter = chosen -> traceSearch.queens(
                    problem, chosen.map(RunSettings::choice).orElseGet(() -> StrategyChoice.named(strategy.name())));
            Function<Tuning, Supplier<Optional<RunSettings>>> settings = tuning -> () -> strategy.systematic()
                    ? Optional.empty()
                    : Optional.of(new RunSettings(strategy, tuning, traceSearch.newSeed()));
            contenders.add(new Contender(strategy.title(), Optional.empty(), settings.apply(Tuning.DEFAULTS), starter));
            strategy.variants()
                    .forEach(variant -> contenders.add(new Contender(
                            strategy.title(),
                            Optional.of(variant.detail()),
                            settings.apply(variant.tuning()),
                            starter)));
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
                            Optional::empty,
                            none -> traceSearch.knight(Board.rectangle(board), start, order));
                })
                .toList();
    }

    SteppedSearch<?> start() {
        return starter.apply(settings.get());
    }

    Message fullName() {
        return detail.map(words -> Message.of("watch.full-name", name, words)).orElse(name);
    }
}
