package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.start.StartChooser;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The home menu's searches to watch and to race. Those of the knight first ask for the starting square. */
public final class WatchEntries implements MenuEntries {
    /** From this square of the chessboard, the three strategies differ most. */
    private static final Square CHESSBOARD_START = new Square(1, 5);

    private final ScreenHost host;
    private final Appearance appearance;
    private final StartChooser starts;
    private final TraceSearch traceSearch;
    private final Strategies strategies;
    private final List<SearchDisplay<?>> displays;

    @Inject
    public WatchEntries(
            ScreenHost host,
            Appearance appearance,
            StartChooser starts,
            TraceSearch traceSearch,
            Strategies strategies,
            List<SearchDisplay<?>> displays) {
        this.strategies = strategies;
        this.host = host;
        this.appearance = appearance;
        this.starts = starts;
        this.traceSearch = traceSearch;
        this.displays = displays;
    }

    @Override
    public List<MenuEntry> list() {
        return List.of(
                entry("watch-queens", Previews::queensSearch, this::watchQueens),
                entry("watch-knight", Previews::knightSearch, this::watchKnight),
                entry("race-queens", Previews::queensRace, this::raceQueens),
                entry("race", Previews::knightRace, this::raceKnight));
    }

    private static MenuEntry entry(String name, Supplier<Preview> preview, BiConsumer<ScreenText, String> open) {
        return new MenuEntry(MenuEntry.Group.WATCH, name, preview, size -> open.accept(ScreenText.named(name), size));
    }

    private void watchQueens(ScreenText text, String size) {
        QueensProblem problem = QueensProblem.empty(Limit.QUEENS_LIST.parse(size));
        host.open(new WatchView(
                host,
                appearance,
                text,
                displays,
                SquareNotation.forQueens(problem.size(), appearance.coords()),
                Contender.forQueens(traceSearch, strategies, problem)));
    }

    private void watchKnight(ScreenText text, String size) {
        Dimensions board = knightsBoard(size);
        starts.open(
                text,
                board,
                new Square(0, 0),
                start -> host.open(new WatchView(
                        host,
                        appearance,
                        text,
                        displays,
                        SquareNotation.forKnight(board, appearance.coords()),
                        Contender.forKnight(traceSearch, board, start))));
    }

    private void raceQueens(ScreenText text, String size) {
        QueensProblem problem = QueensProblem.empty(Limit.QUEENS_LIST.parse(size));
        SquareNotation notation = SquareNotation.forQueens(problem.size(), appearance.coords());
        host.open(new ContenderChooser(
                host,
                appearance,
                text,
                Contender.forQueens(traceSearch, strategies, problem),
                chosen -> race(new RaceView.Course(text, problem.dimensions().toString(), notation, chosen))));
    }

    private void raceKnight(ScreenText text, String size) {
        Dimensions board = knightsBoard(size);
        Square suggested = board.equals(Dimensions.square(8)) ? CHESSBOARD_START : new Square(0, 0);
        SquareNotation notation = SquareNotation.forKnight(board, appearance.coords());
        starts.open(
                text,
                board,
                suggested,
                start -> race(new RaceView.Course(
                        text,
                        notation.name(start) + "  " + board,
                        notation,
                        Contender.forKnight(traceSearch, board, start))));
    }

    private void race(RaceView.Course course) {
        host.open(new RaceView(host, appearance, traceSearch, displays, course));
    }

    private static Dimensions knightsBoard(String size) {
        Dimensions board = Sizes.parse(size);
        Limit.KNIGHT_WATCHED.check(board.area());
        return board;
    }
}
