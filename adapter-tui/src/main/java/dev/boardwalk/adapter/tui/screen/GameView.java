package dev.boardwalk.adapter.tui.screen;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Entry;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.explain.Commentary;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Action;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.PlayEvent;
import dev.boardwalk.application.port.in.Playing;
import java.util.List;
import java.util.Optional;

/** The queens game: turns keys into the player's actions. */
final class GameView implements View {
    private final Context context;
    private final Playing playing;
    private final SquareNotation notation;
    private final GamePainter painter;
    private final Entry entry = new Entry();
    private final SquarePicker picker;
    private Playing.Turn turn;

    GameView(Context context, int size) {
        this.context = context;
        playing = context.useCases().playing();
        notation = SquareNotation.forQueens(size, context.coords());
        BoardWidget board = new BoardWidget(notation, 1);
        painter = new GamePainter(context, notation, board);
        picker =
                new SquarePicker(notation.board(), board, entry, square -> act(new Action.Place(square)), this::answer);
        turn = new Playing.Turn(playing.newGame(size), new PlayEvent.Answered());
    }

    boolean isUnderWay() {
        return !turn.match().isOver() && !turn.match().game().queens().isEmpty();
    }

    @Override
    public String name() {
        return "game";
    }

    @Override
    public String subtitle() {
        return notation.board().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return switch (turn.match().stage()) {
            case PLACING ->
                List.of(
                        new KeyHelp(context.arrows(), "key.move"),
                        new KeyHelp("Enter", "key.place"),
                        new KeyHelp("u", "key.undo"),
                        new KeyHelp("!", "key.hint"),
                        new KeyHelp("^N", "key.new-game"),
                        new KeyHelp("0-9 a-z", "key.type"));
            case ASKING_UNDO ->
                List.of(
                        new KeyHelp("y", "key.yes"),
                        new KeyHelp("n", "key.no"),
                        new KeyHelp("u", "key.undo"),
                        new KeyHelp("!", "key.hint"));
            case ASKING_STEPS ->
                List.of(
                        new KeyHelp("0-9 Enter", "key.steps"),
                        new KeyHelp("u", "key.undo"),
                        new KeyHelp("!", "key.hint"));
            case WON, LOST, QUIT -> List.of(new KeyHelp("n", "key.new-game"));
        };
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Match match = turn.match();
        painter.paint(body, turn, picker.cursor());
        String status = context.messages().say(Commentary.status(match, notation));
        if (match.isOver()) {
            line.write(0, 0, status, match.stage() == Match.Stage.WON ? Ink.GOOD : Ink.BAD);
        } else {
            entry.draw(line, status, match.stage() == Match.Stage.PLACING ? Ink.TEXT : Ink.ACCENT);
        }
    }

    @Override
    public boolean handle(KeyStroke key) {
        Match match = turn.match();
        if (Keys.isControl(key, 'n') || (match.isOver() && Keys.is(key, 'n'))) {
            turn = new Playing.Turn(playing.newGame(match.game().size()), new PlayEvent.Answered());
            entry.set("");
            return true;
        }
        if (match.isOver() || (entry.isEmpty() && (Keys.is(key, 'q') || Keys.is(key, '?')))) {
            return false;
        }
        Optional<Action> shortcut = entry.isEmpty() ? shortcut(key, match.stage()) : Optional.empty();
        if (shortcut.isPresent()) {
            act(shortcut.get());
            return true;
        }
        // Enter after "y" is a habit from the command line, and must not count as a move.
        boolean idleEnter = entry.isEmpty() && Keys.is(key, KeyType.Enter) && match.stage() != Match.Stage.PLACING;
        return idleEnter || picker.handle(key);
    }

    private static Optional<Action> shortcut(KeyStroke key, Match.Stage stage) {
        char typed = Keys.typed(key).orElse(' ');
        if (stage == Match.Stage.ASKING_UNDO && "yYnN".indexOf(typed) >= 0) {
            return Optional.of(new Action.Reply(typed == 'y' || typed == 'Y'));
        }
        return switch (typed) {
            case 'u' -> Optional.of(new Action.Undo(1));
            case '!' -> Optional.of(new Action.AskForHint());
            default -> Optional.empty();
        };
    }

    private void act(Action action) {
        Match match = turn.match();
        context.host().await(() -> playing.act(match, action), this::show);
    }

    private void answer(String line) {
        Match match = turn.match();
        context.host().await(() -> playing.answer(match, line, notation), this::show);
    }

    private void show(Playing.Turn next) {
        turn = next;
        PlayEvent event = next.event();
        if (event instanceof PlayEvent.Placed placed) {
            picker.moveTo(placed.square());
        } else if (event instanceof PlayEvent.Hinted hinted) {
            hinted.hint().target().ifPresent(picker::moveTo);
        } else if (event instanceof PlayEvent.Attacked attacked) {
            picker.moveTo(attacked.square());
        }
        if (event instanceof PlayEvent.Attacked || event instanceof PlayEvent.Refused) {
            context.host().bell();
        }
    }
}
