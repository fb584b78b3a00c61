package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import jakarta.inject.Inject;

/** The home menu's entry that opens the screen for choosing a queens puzzle. */
public final class PuzzleEntry implements MenuEntry {
    private final PuzzleChooser chooser;
    private final GameOpener games;

    @Inject
    public PuzzleEntry(PuzzleChooser chooser, GameOpener games) {
        this.chooser = chooser;
        this.games = games;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("puzzle");
    }

    @Override
    public void open(String size) {
        chooser.open(Limit.QUEENS_GAME.parse(size), games);
    }
}
