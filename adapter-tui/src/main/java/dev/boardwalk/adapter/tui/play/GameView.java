package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Celebration;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.DescribeGame;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The screen on which any game is played. It turns keys into the player's actions, and saves the game after each. */
final class GameView<G extends Game> implements View {

    private final ScreenHost host;
    private final Appearance appearance;
    private final PlayGame playGame;
    private final SquareNotation notation;
    private final DescribeGame describeGame;
    private final GameDisplay<G> display;
    private final GameOpener games;
    private final BoardWidget board;
    private final GamePainter<G> painter;
    private final InputLine input = new InputLine();
    private final SquarePicker picker;

    private Turn turn;
    private Optional<Celebration> celebration = Optional.empty();

    /** The match as it was before the latest action, if that action was the key u. The u may begin the word "undo". */
    private Optional<Match> beforeUndoKey = Optional.empty();

    GameView(
            ScreenHost host,
            Appearance appearance,
            PlayGame playGame,
            DescribeGame describeGame,
            GameDisplay<G> display,
            GameOpener games,
            Match match) {
        this.host = host;
        this.appearance = appearance;
        this.playGame = playGame;
        this.describeGame = describeGame;
        this.display = display;
        this.games = games;
        notation = describeGame.notation(match, appearance.coords());
        board = display.board(notation);
        painter = new GamePainter<>(display, describeGame, appearance.messages(), board, this::act);
        picker = new SquarePicker(
                notation.dimensions(), board, input, square -> act(new PlayerAction.Place(square)), this::answer);
        turn = new Turn(match, new PlayEvent.Answered());
        moveToFocus();
    }

    @Override
    public ScreenText text() {
        return display.text(turn.match().kind());
    }

    private G game() {
        return display.handles().cast(turn.match().game());
    }

    @Override
    public String subtitle() {
        return display.subtitle(turn.match().kind())
                        .map(words -> appearance.messages().say(words) + "  ")
                        .orElse("")
                + notation.dimensions();
    }

    @Override
    public List<KeyHelp> keys() {
        KeyHelp undo = new KeyHelp("u", "key.undo");
        KeyHelp hint = new KeyHelp("!", "key.hint");
        return switch (turn.match().stage()) {
            case PLACING ->
                Stream.of(
                                List.of(display.moveKey(), undo, hint),
                                display.ownKeys(),
                                List.of(new KeyHelp("x", "key.note")),
                                List.of(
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
    public void tick() {
        if (celebration.isPresent() && celebration.get().tick()) {
            host.repaint();
        }
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Match match = turn.match();
        celebration.ifPresentOrElse(
                win -> painter.paintWin(body, game(), win), () -> painter.paint(body, turn, picker.cursor()));
        String status = appearance.messages().say(describeGame.status(match, notation));
        if (match.isOver()) {
            line.write(0, 0, status, match.stage() == Match.Stage.WON ? StyleRole.GOOD : StyleRole.BAD);
        } else {
            input.draw(line, status, match.stage() == Match.Stage.PLACING ? StyleRole.TEXT : StyleRole.ACCENT);
        }
    }

    @Override
    public Optional<InputLine> prompt() {
        return turn.match().isOver() ? Optional.empty() : Optional.of(input);
    }

    @Override
    public boolean showsPath() {
        return board.hasPath();
    }

    @Override
    public boolean takesMarksByMouse() {
        return true;
    }

    @Override
    public boolean handle(KeyStroke key) {
        Match match = turn.match();
        if (Keys.isControl(key, 'n') || (match.isOver() && Keys.is(key, 'n'))) {
            host.close();
            games.giveUp(match);
            display.startAnother(match.kind(), game(), games);
            return true;
        }
        if (match.isOver() || (input.isEmpty() && Keys.isGlobal(key))) {
            return false;
        }
        Optional<Square> toCross = input.isEmpty() && Keys.is(key, 'x')
                ? Optional.of(picker.cursor())
                : Keys.rightClick(key).flatMap(board::squareAt);
        if (toCross.isPresent()) {
            act(new PlayerAction.Cross(toCross.get()));
            return true;
        }
        // Enter after "y" is a habit from the command line, and must not count as a move.
        boolean ignoredEnter = Keys.is(key, KeyType.Enter) && match.stage() != Match.Stage.PLACING;
        boolean used = (input.isEmpty() && (ignoredEnter || handleShortcut(key, match))) || picker.handle(key);
        if (input.text().equals("nd")) {
            beforeUndoKey.ifPresent(this::takeBackUndoKey);
        } else if (input.text().equalsIgnoreCase("es") && match.stage() == Match.Stage.ASKING_STEPS) {
            // This is the rest of "yes", whose first letter has already answered the question.
            input.set("");
        }
        return used;
    }

    /** The user is typing "undo", so its first letter must not have undone or cost anything. */
    private void takeBackUndoKey(Match before) {
        games.save(turn.match(), before);
        turn = new Turn(before, new PlayEvent.Answered());
        beforeUndoKey = Optional.empty();
        input.set("und");
        moveToFocus();
    }

    private boolean handleShortcut(KeyStroke key, Match match) {
        char typed = Keys.typed(key).orElse(' ');
        if (match.stage() == Match.Stage.ASKING_UNDO && "yYnN".indexOf(typed) >= 0) {
            act(new PlayerAction.Reply(typed == 'y' || typed == 'Y'));
        } else if (typed == 'u' || typed == '!') {
            act(typed == 'u' ? new PlayerAction.Undo(1) : new PlayerAction.AskForHint());
            beforeUndoKey = typed == 'u' ? Optional.of(match) : Optional.empty();
        } else {
            return display.handle(key, game(), picker);
        }
        return true;
    }

    private void act(PlayerAction action) {
        beforeUndoKey = Optional.empty();
        Match match = turn.match();
        host.startHoldingKeys(() -> playGame.act(match, action), this::show);
    }

    private void answer(String line) {
        beforeUndoKey = Optional.empty();
        Match match = turn.match();
        host.startHoldingKeys(() -> playGame.answer(match, line, notation), this::show);
    }

    private void show(Turn played) {
        Match before = turn.match();
        Turn next = played.withRepeatedHintFree(before);
        turn = next;
        PlayEvent event = next.event();
        if (event instanceof PlayEvent.Placed placed) {
            picker.moveTo(placed.square());
        } else if (event instanceof PlayEvent.Hinted hinted) {
            hinted.square().ifPresent(picker::moveTo);
        } else if (event instanceof PlayEvent.Attacked attacked) {
            picker.moveTo(attacked.square());
        } else if (event instanceof PlayEvent.Undone) {
            moveToFocus();
        }
        if (game().isWon()) {
            celebration = Optional.of(new Celebration(System::nanoTime));
        }
        if (next.ringsBell()) {
            host.bell();
        }
        if (!(event instanceof PlayEvent.Refused)) {
            games.save(before, next.match());
        }
    }

    private void moveToFocus() {
        display.focus(game()).ifPresent(picker::moveTo);
    }
}
