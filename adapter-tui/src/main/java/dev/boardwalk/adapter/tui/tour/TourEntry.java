package dev.boardwalk.adapter.tui.tour;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.port.in.FindTour;
import jakarta.inject.Inject;

/** The home menu's entry that opens the screen for finding a knight's tour. */
public final class TourEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final FindTour findTour;

    @Inject
    public TourEntry(ScreenHost host, Appearance appearance, FindTour findTour) {
        this.host = host;
        this.appearance = appearance;
        this.findTour = findTour;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("tour");
    }

    @Override
    public Group group() {
        return Group.SOLVE;
    }

    @Override
    public Preview preview() {
        return Previews.tour();
    }

    @Override
    public void open(String size) {
        host.open(new TourView(host, appearance, findTour, Sizes.parse(size)));
    }
}
