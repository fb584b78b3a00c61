package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightGame;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game: turns keys into the player's actions, and saves it after each. */
final class GameView implements View {
    private static final Pattern REST_OF_UNDO = Pattern.compile("ndo *(\\d{0,4})");

    private final Context context;
    private final PlayGame playing;
    private final SquareNotation notation;
    private final GamePainter painter;
    private final InputLine entry = new InputLine();
    private final SquarePicker picker;
    private final boolean knight;
    private Turn turn;

    GameView(Context context, Match match) {
        this.context = context;
        playing = context.useCases().playing();
        notation = context.useCases().describe().notation(match, context.coords());
        knight = match.kind().equals(KnightMatches.KIND);
        BoardWidget board = knight ? BoardWidget.forSteps(notation) : new BoardWidget(notation, 1);
        painter = new GamePainter(context, notation, board);
        picker = new SquarePicker(
                notation.dimensions(), board, entry, square -> act(new PlayerAction.Place(square)), this::answer);
        turn = new Turn(match, new PlayEvent.Answered());
        followTheKnight();
    }

    @Override
    public String name() {
        return knight ? "knight-game" : turn.match().kind().equals(QueensMatches.CLASSIC) ? "game" : "puzzle";
    }

    @Override
    public String subtitle() {
        return QueensMatches.levelOf(turn.match().kind())
                        .map(level -> context.messages().say(QueensMatches.levelName(level)) + "  ")
                        .orElse("")
                + notation.dimensions();
    }

    @Override
    public List<KeyHelp> keys() {
        KeyHelp undo = new KeyHelp("u", "key.undo");
        KeyHelp hint = new KeyHelp("!", "key.hint");
        return switch (turn.match().stage()) {
            case PLACING ->
                List.of(
                        new KeyHelp("Enter", knight ? "key.leap" : "key.place"),
                        undo,
                        hint,
                        knight ? new KeyHelp("Tab", "key.next-jump") : new KeyHelp("s", "key.shade"),
                        new KeyHelp("^N", "key.new-game"),
                        new KeyHelp(context.arrows(), "key.move"),
                        new KeyHelp("0-9 a-z", "key.type"));
            case ASKING_UNDO -> List.of(new KeyHelp("y", "key.yes"), new KeyHelp("n", "key.no"), undo, hint);
            case ASKING_STEPS -> List.of(new KeyHelp("0-9 Enter", "key.steps"), undo, hint);
            case WON, LOST, QUIT -> List.of(new KeyHelp("n", "key.new-game"));
        };
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Match match = turn.match();
        painter.paint(body, turn, picker.cursor(), Message.of(name() + ".about"));
        String status = context.messages().say(context.useCases().describe().status(match, notation));
        if (match.isOver()) {
            line.write(0, 0, status, match.stage() == Match.Stage.WON ? StyleRole.GOOD : StyleRole.BAD);
        } else {
            entry.draw(line, status, match.stage() == Match.Stage.PLACING ? StyleRole.TEXT : StyleRole.ACCENT);
        }
    }

    @Override
    public boolean handle(KeyStroke key) {
        Match match = turn.match();
        if (Keys.isControl(key, 'n') || (match.isOver() && Keys.is(key, 'n'))) {
            context.host().close();
            new GameOpener(context).after(match);
            return true;
        }
        if (match.isOver() || (entry.isEmpty() && Keys.isGlobal(key))) {
            return false;
        }
        // Enter after "y" is a habit from the command line, and must not count as a move.
        boolean idleEnter = Keys.is(key, KeyType.Enter) && match.stage() != Match.Stage.PLACING;
        return (entry.isEmpty() && (idleEnter || shortcut(key, match))) || picker.handle(key);
    }

    private boolean shortcut(KeyStroke key, Match match) {
        char typed = Keys.typed(key).orElse(' ');
        if (match.stage() == Match.Stage.ASKING_UNDO && "yYnN".indexOf(typed) >= 0) {
            act(new PlayerAction.Reply(typed == 'y' || typed == 'Y'));
        } else if (typed == 'u' || typed == '!') {
            act(typed == 'u' ? new PlayerAction.Undo(1) : new PlayerAction.AskForHint());
        } else if (typed == 's' && !knight) {
            boolean on = !context.settings().shading();
            context.change(settings -> settings.withShading(on));
        } else if (Keys.is(key, KeyType.Tab)
                && knight
                && !match.game().goodMoves().isEmpty()) {
            List<Square> jumps = match.game().goodMoves();
            picker.moveTo(jumps.get((jumps.indexOf(picker.cursor()) + 1) % jumps.size()));
        } else {
            return false;
        }
        return true;
    }

    private void act(PlayerAction action) {
        Match match = turn.match();
        context.host().await(() -> playing.act(match, action), this::show);
    }

    private void answer(String line) {
        Matcher restOfUndo = REST_OF_UNDO.matcher(line);
        if (restOfUndo.matches() && turn.event().equals(new PlayEvent.Undone(1))) {
            // The u of a typed "undo 3" has taken one step back already.
            int more = restOfUndo.group(1).isEmpty() ? 0 : Integer.parseInt(restOfUndo.group(1)) - 1;
            if (more > 0) {
                act(new PlayerAction.Undo(more));
            }
            return;
        }
        Match match = turn.match();
        context.host().await(() -> playing.answer(match, line, notation), this::show);
    }

    private void show(Turn next) {
        Match before = turn.match();
        turn = next;
        PlayEvent event = next.event();
        if (event instanceof PlayEvent.Placed placed) {
            picker.moveTo(placed.square());
        } else if (event instanceof PlayEvent.Hinted hinted) {
            hinted.square().ifPresent(picker::moveTo);
        } else if (event instanceof PlayEvent.Attacked attacked) {
            picker.moveTo(attacked.square());
        } else if (event instanceof PlayEvent.Undone) {
            followTheKnight();
        }
        if (next.isAlarming()) {
            context.host().bell();
        }
        if (!(event instanceof PlayEvent.Refused)) {
            keep(before, next.match());
        }
    }

    private void followTheKnight() {
        if (turn.match().game() instanceof KnightGame game) {
            picker.moveTo(game.knight());
        }
    }

    private void keep(Match before, Match match) {
        ScreenHost host = context.host();
        // The score goes first, so that a crash in between loses no result.
        host.save(() -> {
            if (context.useCases().scores().record(match, host::showNotice)) {
                host.showNotice(Message.of("game.new-best"));
            }
        });
        context.save(before, match);
    }
}
