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

/** The home menu's entry for the race between the knight's search strategies. It first asks for the starting square. */
public final class RaceEntry implements MenuEntry {
    /** From this square of the chessboard, the three strategies differ most. */
    private static final Square CHESSBOARD_START = new Square(1, 5);

    private final ScreenHost host;
    private final Appearance appearance;
    private final StartChooser starts;
    private final TraceSearch traceSearch;
    private final List<SearchDisplay<?>> displays;

    @Inject
    public RaceEntry(
            ScreenHost host,
            Appearance appearance,
            StartChooser starts,
            TraceSearch traceSearch,
            List<SearchDisplay<?>> displays) {
        this.displays = displays;
        this.host = host;
        this.appearance = appearance;
        this.starts = starts;
        this.traceSearch = traceSearch;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("race");
    }

    @Override
    public Group group() {
        return Group.WATCH;
    }

    @Override
    public Preview preview() {
        return Previews.knightRace();
    }

    @Override
    public void open(String size) {
        Dimensions board = Sizes.parse(size);
        Limit.KNIGHT_WATCHED.check(board.area());
        Square suggested = board.equals(Dimensions.square(8)) ? CHESSBOARD_START : new Square(0, 0);
        SquareNotation notation = SquareNotation.forKnight(board, appearance.coords());
        starts.open(
                text(),
                board,
                suggested,
                start -> host.open(new RaceView(
                        host,
                        appearance,
                        traceSearch,
                        displays,
                        new RaceView.Course(
                                text(),
                                notation.name(start) + "  " + board,
                                notation,
                                Contender.forKnight(traceSearch, board, start)))));
    }
}
