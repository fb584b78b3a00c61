package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.start.StartChooser;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.knight.KnightBoard;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Shows the knight's game on the game screen, and adds two keys. Tab moves the cursor to the next legal jump. The s key
 * shows the <em>exits</em> of each legal jump, which is the number of unvisited squares that could follow it.
 */
public final class KnightDisplay implements GameDisplay<KnightBoard> {
    private final ScreenHost host;
    private final StartChooser starts;

    private final CurrentSettings settings;

    @Inject
    public KnightDisplay(ScreenHost host, StartChooser starts, CurrentSettings settings) {
        this.settings = settings;
        this.host = host;
        this.starts = starts;
    }

    @Override
    public Class<KnightBoard> handles() {
        return KnightBoard.class;
    }

    @Override
    public ScreenText text(GameKind kind) {
        return ScreenText.named("knight-game");
    }

    @Override
    public BoardWidget board(SquareNotation notation) {
        return BoardWidget.forSteps(notation);
    }

    @Override
    public Function<Square, Cell> cells(Game game) {
        Map<Square, Cell> cells = CommonCells.path(game.pieces());
        UnvisitedSquares unvisited = new UnvisitedSquares(handles().cast(game.board()), game.pieces());
        for (Square jump : game.goodMoves()) {
            Cell cell = settings.get().shading()
                    ? Cell.of(unvisited.exitsFrom(jump)).withBrackets("<>")
                    : Cell.of(Glyph.TARGET);
            cells.put(jump, cell.withHighlight(StyleRole.GOOD_SQUARE));
        }
        if (game.isWon()) {
            cells.replaceAll((square, cell) -> cell.withHighlight(
                    square.equals(KnightBoard.knightOf(game.pieces()))
                            ? StyleRole.GOOD_SQUARE
                            : StyleRole.LIGHT_SQUARE));
        } else if (game.isStopped()) {
            cells.computeIfPresent(
                    KnightBoard.knightOf(game.pieces()),
                    (square, knight) ->
                            knight.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!"));
        }
        game.board().blocked().forEach(hole -> cells.put(hole, CommonCells.BLOCKED));
        return square -> cells.getOrDefault(square, Cell.EMPTY);
    }

    /** The start is square 1 of the tour, so the first jump lands on square 2. */
    @Override
    public int firstMoveNumber() {
        return 2;
    }

    @Override
    public List<Message> facts(Game game, Score score) {
        return List.of(Message.of("knight-game.tally", score.goodMoves(), score.stepsUndone(), score.hints()));
    }

    @Override
    public Optional<Square> focus(Game game) {
        return Optional.of(KnightBoard.knightOf(game.pieces()));
    }

    @Override
    public KeyHelp moveKey() {
        return new KeyHelp("Enter", "key.leap");
    }

    @Override
    public List<KeyHelp> ownKeys() {
        return List.of(new KeyHelp("Tab", "key.next-jump"), new KeyHelp("s", "key.exits"));
    }

    @Override
    public boolean handle(KeyStroke key, Game game, SquarePicker picker) {
        if (Keys.is(key, 's')) {
            settings.toggleShading();
            return true;
        }
        List<Square> jumps = game.goodMoves();
        if (!Keys.is(key, KeyType.Tab) || jumps.isEmpty()) {
            return false;
        }
        picker.moveTo(jumps.get((jumps.indexOf(picker.cursor()) + 1) % jumps.size()));
        return true;
    }

    @Override
    public void startAnother(Match match, GameOpener games) {
        KnightBoard previous = handles().cast(match.game().board());
        if (previous.shape().hasHoles()) {
            // Only this start is known to have a tour of the shape.
            games.open(KnightMatches.from(previous.shape(), previous.start()));
        } else {
            startOn(previous.dimensions(), games);
        }
    }

    /** Asks for the starting square, and then replaces that screen with a new game. */
    public void startOn(Dimensions board, GameOpener games) {
        starts.open(text(KnightMatches.KIND), board, new Square(0, 0), start -> {
            host.close();
            games.open(KnightMatches.from(board, start));
        });
    }
}
