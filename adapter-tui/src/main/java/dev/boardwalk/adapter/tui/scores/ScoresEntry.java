package dev.boardwalk.adapter.tui.scores;

import dev.boardwalk.adapter.tui.puzzle.PuzzleHistory;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.port.in.HighScores;
import jakarta.inject.Inject;

/** The home menu's entry that opens the list of best scores. */
public final class ScoresEntry implements MenuEntry {
    private final ScreenHost host;
    private final Appearance appearance;
    private final HighScores scores;
    private final PuzzleHistory puzzles;

    @Inject
    public ScoresEntry(ScreenHost host, Appearance appearance, HighScores scores, PuzzleHistory puzzles) {
        this.puzzles = puzzles;
        this.host = host;
        this.appearance = appearance;
        this.scores = scores;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("scores");
    }

    @Override
    public Group group() {
        return Group.MORE;
    }

    @Override
    public Preview preview() {
        return Previews.winners();
    }

    @Override
    public void open(String size) {
        host.open(new ScoresView(host, appearance, scores, puzzles.records()));
    }
}
