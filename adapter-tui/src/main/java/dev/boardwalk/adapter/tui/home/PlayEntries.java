package dev.boardwalk.adapter.tui.home;

import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.KnightDisplay;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.tour.ShapeView;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.domain.board.Dimensions;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The home menu's games and puzzles. A game resumes if one of the chosen size is unfinished. */
public final class PlayEntries implements MenuEntries {

    private final ScreenHost host;
    private final Appearance appearance;
    private final GameOpener games;
    private final KnightDisplay knight;
    private final PuzzleTypes types;
    private final PuzzleMenu puzzles;
    private final FindTours findTours;

    @Inject
    public PlayEntries(
            ScreenHost host,
            Appearance appearance,
            GameOpener games,
            KnightDisplay knight,
            PuzzleTypes types,
            PuzzleMenu puzzles,
            FindTours findTours) {
        this.host = host;
        this.appearance = appearance;
        this.games = games;
        this.knight = knight;
        this.types = types;
        this.puzzles = puzzles;
        this.findTours = findTours;
    }

    @Override
    public List<MenuEntry> list() {
        List<MenuEntry> entries = new ArrayList<>();
        entries.add(new MenuEntry(MenuEntry.Group.PLAY, "game", Previews::queensGame, this::playQueens));
        entries.add(new MenuEntry(MenuEntry.Group.PLAY, "knight-game", Previews::knightGame, this::playKnight));
        for (PuzzleType type : types.usualOnes()) {
            entries.add(new MenuEntry(
                    MenuEntry.Group.PLAY,
                    ScreenText.of(type),
                    () -> Previews.of(type.example()),
                    size -> puzzles.choose(type, type.sizes().parse(size), Optional.empty())));
        }
        entries.add(new MenuEntry(MenuEntry.Group.PLAY, "shape", Previews::shapedBoard, this::editShape));
        return entries;
    }

    private void playQueens(String size) {
        games.resumeOrOpen(QueensMatches.onEmptyBoard(Limit.QUEENS_GAME.parse(size)));
    }

    private void playKnight(String size) {
        Dimensions board = Limit.KNIGHT_GAME.checkSides(Sizes.parse(size));
        games.unfinished(KnightMatches.KIND, board).ifPresentOrElse(games::open, () -> knight.startOn(board, games));
    }

    private void editShape(String size) {
        host.open(new ShapeView(host, appearance, findTours, games, Limit.KNIGHT_GAME.checkSides(Sizes.parse(size))));
    }
}
