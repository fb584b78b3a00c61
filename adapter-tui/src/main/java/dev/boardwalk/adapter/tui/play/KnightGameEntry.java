package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.domain.board.Dimensions;
import jakarta.inject.Inject;

/** The home menu's entry for the knight's game. It resumes an unfinished game of the chosen size, or starts one. */
public final class KnightGameEntry implements MenuEntry {
    private final GameOpener games;
    private final KnightDisplay knight;

    @Inject
    public KnightGameEntry(GameOpener games, KnightDisplay knight) {
        this.games = games;
        this.knight = knight;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("knight-game");
    }

    @Override
    public Group group() {
        return Group.PLAY;
    }

    @Override
    public Preview preview() {
        return Previews.knightGame();
    }

    @Override
    public void open(String size) {
        Dimensions board = Limit.KNIGHT_GAME.checkSides(Sizes.parse(size));
        games.unfinished(match ->
                        match.isOf(KnightMatches.KIND, board) && match.game().isRanked())
                .ifPresentOrElse(games::open, () -> knight.startOn(board, games));
    }
}
