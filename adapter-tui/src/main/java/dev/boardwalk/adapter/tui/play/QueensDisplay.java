package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.ConflictWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.queens.QueensGame;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Shows the queens game and its puzzles on the game screen. It adds the s key, which shades the attacked squares. */
public final class QueensDisplay implements GameDisplay<QueensGame> {
    private final CurrentSettings settings;
    private final Provider<PuzzleMenu> puzzles;

    /** The menu is fetched when it is needed, because it opens games and so cannot be made before this class. */
    @Inject
    public QueensDisplay(CurrentSettings settings, Provider<PuzzleMenu> puzzles) {
        this.settings = settings;
        this.puzzles = puzzles;
    }

    @Override
    public Class<QueensGame> handles() {
        return QueensGame.class;
    }

    @Override
    public ScreenText text(GameKind kind) {
        Message rules = PuzzleKind.QUEENS.rules();
        return kind.equals(QueensMatches.CLASSIC)
                ? ScreenText.named("game")
                : new ScreenText(PuzzleKind.QUEENS.title(), rules, rules);
    }

    @Override
    public Optional<Message> subtitle(GameKind kind) {
        return QueensMatches.levelOf(kind).map(Levels::name);
    }

    @Override
    public BoardWidget board(SquareNotation notation) {
        return new BoardWidget(notation, 1);
    }

    @Override
    public Function<Square, Cell> cells(QueensGame game) {
        Map<Square, Cell> cells = new HashMap<>();
        Cell placed = game.isWon() ? Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE) : Cell.QUEEN;
        game.problem().blocked().forEach(square -> cells.put(square, CommonCells.BLOCKED));
        game.problem().given().forEach(square -> cells.put(square, CommonCells.GIVEN));
        game.moves().forEach(square -> cells.put(square, placed));
        game.conflicts().forEach(conflict -> CommonCells.attack(cells, conflict));
        if (!settings.get().shading() || game.isWon()) {
            return square -> cells.getOrDefault(square, Cell.EMPTY);
        }
        Set<Square> safe = Set.copyOf(game.goodMoves());
        return square -> cells.getOrDefault(square, safe.contains(square) ? Cell.EMPTY : CommonCells.ATTACKED);
    }

    @Override
    public List<Message> facts(QueensGame game) {
        Score score = game.score();
        Message tally = Message.of("game.tally", score.goodMoves(), score.stepsUndone(), score.hints());
        return game.problem().isEmpty()
                ? List.of(tally)
                : List.of(tally, Message.of("puzzle.id", PuzzleIds.of(game.problem())));
    }

    @Override
    public List<Message> problems(QueensGame game) {
        return game.conflicts().stream().map(ConflictWords::of).toList();
    }

    @Override
    public KeyHelp moveKey() {
        return new KeyHelp("Enter", "key.place");
    }

    @Override
    public List<KeyHelp> ownKeys() {
        return List.of(new KeyHelp("s", "key.shade"));
    }

    @Override
    public boolean handle(KeyStroke key, QueensGame game, SquarePicker picker) {
        if (!Keys.is(key, 's')) {
            return false;
        }
        settings.toggleShading();
        return true;
    }

    @Override
    public void startAnother(GameKind kind, QueensGame previous, GameOpener games) {
        QueensMatches.levelOf(kind)
                .ifPresentOrElse(
                        level -> puzzles.get().choose(PuzzleKind.QUEENS, previous.size(), Optional.of(level)),
                        () -> games.open(QueensMatches.onEmptyBoard(previous.size())));
    }
}
