package dev.boardwalk.adapter.tui.count;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.port.in.CountSolutions;
import jakarta.inject.Inject;

/** The home menu's entry that opens the screen for counting solutions and tours. */
public final class CountEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final CountSolutions countSolutions;

    @Inject
    public CountEntry(ScreenHost host, Appearance appearance, CountSolutions countSolutions) {
        this.host = host;
        this.appearance = appearance;
        this.countSolutions = countSolutions;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("count");
    }

    @Override
    public Group group() {
        return Group.SOLVE;
    }

    @Override
    public Preview preview() {
        return Previews.counts();
    }

    @Override
    public void open(String size) {
        host.open(new CountView(host, appearance, countSolutions, Sizes.parse(size)));
    }
}
