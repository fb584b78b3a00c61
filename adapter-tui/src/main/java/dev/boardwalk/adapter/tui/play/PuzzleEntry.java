package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import jakarta.inject.Inject;

/** The menu's line for the queens puzzles. */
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
