package dev.boardwalk.adapter.tui.tour;

import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.port.in.FindTour;
import jakarta.inject.Inject;

/** The home menu's entry that opens the screen for making a board with holes. */
public final class ShapeEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final FindTour findTour;
    private final GameOpener games;

    @Inject
    public ShapeEntry(ScreenHost host, Appearance appearance, FindTour findTour, GameOpener games) {
        this.host = host;
        this.appearance = appearance;
        this.findTour = findTour;
        this.games = games;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("shape");
    }

    @Override
    public Group group() {
        return Group.PLAY;
    }

    @Override
    public Preview preview() {
        return Previews.shapedBoard();
    }

    @Override
    public void open(String size) {
        host.open(new ShapeView(host, appearance, findTour, games, Limit.KNIGHT_GAME.checkSides(Sizes.parse(size))));
    }
}
