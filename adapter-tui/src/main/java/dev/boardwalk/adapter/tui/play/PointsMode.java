package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The part of the game screen that is particular to play for points. {@link GameView} asks it to draw the game, and to
 * turn keys into actions. What differs between the games, such as queens and the knight, comes from their
 * {@link GameDisplay}.
 */
record PointsMode(Appearance appearance, PlayGame playGame, GameDisplay<?> display, GameOpener games)
        implements PlayMode {
    @Override
    public ScreenText text(Match match) {
        return display.text(match.kind());
    }

    @Override
    public String subtitle(Match match) {
        return display.subtitle(match.kind())
                        .map(words -> appearance.messages().say(words) + "  ")
                        .orElse("")
                + match.game().dimensions();
    }

    @Override
    public List<KeyHelp> keys(Match match) {
        KeyHelp undo = new KeyHelp("u", "key.undo");
        KeyHelp hint = new KeyHelp("!", "key.hint");
        return switch (match.stage()) {
            case PLACING ->
                Stream.of(
                                List.of(display.moveKey(), undo, hint),
                                display.ownKeys(),
                                List.of(
                                        new KeyHelp("x", "key.note"),
                                        new KeyHelp("^N", "key.new-game"),
                                        new KeyHelp("←↓↑→", "key.move"),
                                        new KeyHelp("0-9 a-z", "key.type")))
                        .flatMap(List::stream)
                        .toList();
            case ASKING_UNDO -> List.of(new KeyHelp("y", "key.yes"), new KeyHelp("n", "key.no"), undo, hint);
            case ASKING_STEPS -> List.of(new KeyHelp("0-9 Enter", "key.steps"), undo, hint);
            case WON, LOST, QUIT -> List.of(new KeyHelp("n", "key.new-game"));
        };
    }

    @Override
    public BoardWidget board(Match match, SquareNotation notation) {
        return display.board(notation);
    }

    @Override
    public Function<Square, Cell> preview(Game game) {
        return display.cells(game);
    }

    @Override
    public void draw(GameView view, Canvas body, Canvas line) {
        Match match = view.match();
        GamePainter painter = new GamePainter(display, playGame, appearance.messages(), view.board(), view::act);
        view.celebration()
                .ifPresentOrElse(
                        win -> painter.paintWin(body, match, win),
                        () -> painter.paint(body, view.turn(), view.picker().cursor()));
        String status =
                appearance.messages().say(playGame.status(match, view.board().notation()));
        if (match.isOver()) {
            line.write(0, 0, status, match.stage() == Match.Stage.WON ? StyleRole.GOOD : StyleRole.BAD);
        } else {
            view.input().draw(line, status, match.stage() == Match.Stage.PLACING ? StyleRole.TEXT : StyleRole.ACCENT);
        }
    }

    @Override
    public boolean handle(GameView view, KeyStroke key) {
        Optional<Square> rightClicked = Keys.rightClick(key).flatMap(view.board()::squareAt);
        if (rightClicked.isPresent()) {
            view.act(new PlayerAction.Cross(rightClicked.get()));
            return true;
        }
        return view.input().isEmpty() && handleShortcut(view, key);
    }

    private boolean handleShortcut(GameView view, KeyStroke key) {
        Match match = view.match();
        char typed = Keys.typed(key).orElse(' ');
        if (match.stage() == Match.Stage.ASKING_UNDO && "yYnN".indexOf(typed) >= 0) {
            view.act(new PlayerAction.Reply(typed == 'y' || typed == 'Y'));
            return true;
        }
        switch (typed) {
            case 'x' -> view.act(new PlayerAction.Cross(view.picker().cursor()));
            case 'u' -> view.act(new PlayerAction.Undo(1));
            case '!' -> view.act(new PlayerAction.AskForHint());
            default -> {
                // Enter after "y" is a habit from the command line, and must not count as a move.
                boolean isIgnored = Keys.is(key, KeyType.Enter) && match.stage() != Match.Stage.PLACING;
                return isIgnored || display.handle(key, match.game(), view.picker());
            }
        }
        return true;
    }

    @Override
    public Turn receive(Match before, Turn played, SquareNotation notation) {
        return played.withRepeatedHintFree(before);
    }

    @Override
    public Optional<Square> focus(Game game) {
        return display.focus(game);
    }

    @Override
    public void startAnother(Match previous) {
        games.giveUp(previous);
        display.startAnother(previous, games);
    }
}
