package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.start.StartChooser;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import jakarta.inject.Inject;
import java.util.List;

/** The home menu's entry for watching the knight's backtracking search. It first asks for the starting square. */
public final class WatchKnightEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final StartChooser starts;
    private final TraceSearch traceSearch;
    private final List<SearchDisplay<?>> displays;

    @Inject
    public WatchKnightEntry(
            ScreenHost host,
            Appearance appearance,
            StartChooser starts,
            TraceSearch traceSearch,
            List<SearchDisplay<?>> displays) {
        this.host = host;
        this.appearance = appearance;
        this.starts = starts;
        this.traceSearch = traceSearch;
        this.displays = displays;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("watch-knight");
    }

    @Override
    public Group group() {
        return Group.WATCH;
    }

    @Override
    public Preview preview() {
        return Previews.knightSearch();
    }

    @Override
    public void open(String size) {
        Dimensions board = Sizes.parse(size);
        Limit.KNIGHT_WATCHED.check(board.area());

        starts.open(
                text(),
                board,
                new Square(0, 0),
                start -> host.open(new WatchView(
                        host,
                        appearance,
                        text(),
                        displays,
                        SquareNotation.forKnight(board, appearance.coords()),
                        Contender.forKnight(traceSearch, board, start))));
    }
}
