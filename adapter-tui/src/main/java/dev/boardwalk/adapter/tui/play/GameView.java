package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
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
import dev.boardwalk.application.port.in.PlayGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The screen on which any game or puzzle is played. It sends the player's actions to the referee, shows what happened, and
 * saves the game after each. Its {@link PlayMode} draws it, and says what most keys mean.
 */
final class GameView implements View {
    private final ScreenHost host;
    private final PlayGame playGame;
    private final Progress progress;
    private final PlayMode mode;
    private final BoardWidget board;
    private final InputLine input = new InputLine();
    private final SquarePicker picker;
    private Turn turn;
    private Optional<Celebration> celebration = Optional.empty();

    /** The match as it was before the latest action, if that action was the key u. The u may begin the word "undo". */
    private Optional<Match> beforeUndoKey = Optional.empty();

    GameView(
            ScreenHost host,
            PlayGame playGame,
            Progress progress,
            PlayMode mode,
            Match match,
            SquareNotation notation) {
        this.host = host;
        this.playGame = playGame;
        this.progress = progress;
        this.mode = mode;
        board = mode.board(match, notation);
        picker = new SquarePicker(
                notation.dimensions(), board, input, square -> act(new PlayerAction.Place(square)), this::answer);
        turn = new Turn(match, new PlayEvent.Answered());
        moveToFocus();
    }

    Turn turn() {
        return turn;
    }

    Match match() {
        return turn.match();
    }

    BoardWidget board() {
        return board;
    }

    InputLine input() {
        return input;
    }

    SquarePicker picker() {
        return picker;
    }

    /** It is there once the game is won. */
    Optional<Celebration> celebration() {
        return celebration;
    }

    @Override
    public ScreenText text() {
        return mode.text(match());
    }

    @Override
    public String subtitle() {
        return mode.subtitle(match());
    }

    @Override
    public List<KeyHelp> keys() {
        return mode.keys(match());
    }

    @Override
    public void tick() {
        if (celebration.isPresent() && celebration.get().tick()) {
            host.repaint();
        }
        turn = new Turn(mode.tick(match()), turn.event());
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        mode.draw(this, body, line);
    }

    @Override
    public Optional<InputLine> prompt() {
        return match().isOver() ? Optional.empty() : Optional.of(input);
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
        Match match = match();
        if (Keys.isControl(key, 'n') || (match.isOver() && Keys.is(key, 'n'))) {
            host.close();
            mode.startAnother(match);
            return true;
        }
        if (match.isOver()) {
            return mode.handleWhenOver(match, key);
        }
        if (input.isEmpty() && Keys.isGlobal(key)) {
            return false;
        }
        boolean isUndoKey = input.isEmpty() && Keys.is(key, 'u');
        boolean used = mode.handle(this, key) || picker.handle(key);
        if (isUndoKey) {
            beforeUndoKey = Optional.of(match);
        } else if (input.text().equals("nd")) {
            beforeUndoKey.ifPresent(this::takeBackUndoKey);
        } else if (input.text().equalsIgnoreCase("es") && match.stage() == Match.Stage.ASKING_STEPS) {
            // This is the rest of "yes", whose first letter has already answered the question.
            input.set("");
        }
        return used;
    }

    /** The user is typing "undo", so its first letter must not have undone or cost anything. */
    private void takeBackUndoKey(Match before) {
        show(new Turn(before, new PlayEvent.Answered()));
        input.set("und");
        moveToFocus();
    }

    void act(PlayerAction action) {
        act(match(), action);
    }

    /** Carries out an action in an earlier position, in place of all that has happened since. */
    void act(Match from, PlayerAction action) {
        if (action instanceof PlayerAction.AskForHint) {
            playInBackground(() -> playGame.act(from, action));
        } else {
            show(playGame.act(from, action));
        }
    }

    private void answer(String line) {
        Match match = match();
        playInBackground(() -> playGame.answer(match, line, board.notation()));
    }

    /** A hint may take seconds to find, and a typed line may ask for one. */
    private void playInBackground(Supplier<Turn> action) {
        beforeUndoKey = Optional.empty();
        host.startHoldingKeys(action, this::show);
    }

    private void show(Turn played) {
        beforeUndoKey = Optional.empty();
        Match before = match();
        turn = mode.receive(before, played, board.notation());
        PlayEvent event = turn.event();
        event.focus().ifPresent(picker::moveTo);
        if (event instanceof PlayEvent.Undone) {
            moveToFocus();
        }
        if (match().stage() == Match.Stage.WON) {
            celebration = Optional.of(new Celebration(System::nanoTime));
        }
        if (turn.ringsBell()) {
            host.bell();
        }
        if (event instanceof PlayEvent.Left) {
            host.close();
        } else if (!match().equals(before)) {
            progress.replace(before, match());
        }
    }

    private void moveToFocus() {
        mode.focus(match().game()).ifPresent(picker::moveTo);
    }

    @Override
    public void onClose() {
        mode.onClose(match());
    }
}
