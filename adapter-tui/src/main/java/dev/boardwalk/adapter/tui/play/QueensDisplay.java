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
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Shows the queens game and its puzzles on the game screen. It adds the s key, which shades the attacked squares. */
public final class QueensDisplay implements GameDisplay<QueensProblem> {
    private final CurrentSettings settings;
    private final PuzzleType queens;
    private final Provider<PuzzleMenu> puzzles;

    /** The menu is fetched when it is needed, because it opens games and so cannot be made before this class. */
    @Inject
    public QueensDisplay(CurrentSettings settings, PuzzleTypes types, Provider<PuzzleMenu> puzzles) {
        queens = types.withCode("queens");
        this.settings = settings;
        this.puzzles = puzzles;
    }

    @Override
    public Class<QueensProblem> handles() {
        return QueensProblem.class;
    }

    @Override
    public ScreenText text(GameKind kind) {
        Message rules = queens.rules();
        return kind.equals(QueensMatches.CLASSIC)
                ? ScreenText.named("game")
                : new ScreenText(queens.title(), rules, rules);
    }

    @Override
    public Optional<Message> subtitle(GameKind kind) {
        return queens.levelOf(kind).map(Levels::name);
    }

    @Override
    public BoardWidget board(SquareNotation notation) {
        return new BoardWidget(notation, 1);
    }

    @Override
    public Function<Square, Cell> cells(Game game) {
        Map<Square, Cell> cells = CommonCells.clues(game.board());
        Cell placed = game.isWon() ? Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE) : Cell.QUEEN;

        game.marks().pieces().forEach(square -> cells.put(square, placed));
        game.clashes().forEach(clash -> CommonCells.attack(cells, clash));
        if (!settings.get().shading() || game.isWon()) {
            return square -> cells.getOrDefault(square, Cell.EMPTY);
        }
        Set<Square> safe = Set.copyOf(game.goodMoves());
        return square -> cells.getOrDefault(square, safe.contains(square) ? Cell.EMPTY : CommonCells.ATTACKED);
    }

    @Override
    public List<Message> facts(Game game, Score score) {
        QueensProblem problem = handles().cast(game.board());
        Message tally = Message.of("game.tally", score.goodMoves(), score.stepsUndone(), score.hints());
        return problem.isEmpty() ? List.of(tally) : List.of(tally, Message.of("puzzle.id", queens.idOf(problem)));
    }

    @Override
    public List<Message> problems(Game game) {
        return game.clashes().stream().map(ClashWords::attack).toList();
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
    public boolean handle(KeyStroke key, Game game, SquarePicker picker) {
        if (!Keys.is(key, 's')) {
            return false;
        }
        settings.toggleShading();
        return true;
    }

    @Override
    public void startAnother(Match previous, GameOpener games) {
        int size = previous.game().dimensions().rows();
        queens.levelOf(previous.kind())
                .ifPresentOrElse(
                        level -> puzzles.get().choose(queens, size, Optional.of(level)),
                        () -> games.open(QueensMatches.onEmptyBoard(size)));
    }
}
