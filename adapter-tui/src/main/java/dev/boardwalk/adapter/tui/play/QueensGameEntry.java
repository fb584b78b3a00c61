package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.QueensMatches;
import jakarta.inject.Inject;

/** The home menu's entry for the queens game. It resumes an unfinished game of the chosen size, or starts one. */
public final class QueensGameEntry implements MenuEntry {
    private final GameOpener games;

    @Inject
    public QueensGameEntry(GameOpener games) {
        this.games = games;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("game");
    }

    @Override
    public Group group() {
        return Group.PLAY;
    }

    @Override
    public Preview preview() {
        return Previews.queensGame();
    }

    @Override
    public void open(String size) {
        games.resumeOrOpen(QueensMatches.onEmptyBoard(Limit.QUEENS_GAME.parse(size)));
    }
}
