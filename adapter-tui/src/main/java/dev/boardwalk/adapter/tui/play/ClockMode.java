package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Celebration;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.TimeLines;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The part of the game screen that is particular to a puzzle played against the clock. {@link GameView} asks it to draw
 * the board and the panel, and to turn keys and clicks into actions. It keeps the time, the hint on show and any drag
 * of the mouse.
 */
final class ClockMode implements PlayMode {
    /** The clock is saved this often too, in case the terminal is closed without warning. */
    private static final int SECONDS_BETWEEN_SAVES = 10;

    private final ScreenHost host;
    private final Appearance appearance;
    private final CurrentSettings settings;
    private final Progress progress;
    private final Supplier<PuzzleMenu> menu;
    private final PlayClock clock = new PlayClock(System::nanoTime);
    private Optional<Drag> drag = Optional.empty();
    private Optional<ShownHint> hint = Optional.empty();
    private Optional<Message> refusal = Optional.empty();
    private boolean isPaused;

    /** The key of the sentence that greets the solution. */
    private String greeting = "puzzle.solved";

    ClockMode(
            ScreenHost host,
            Appearance appearance,
            CurrentSettings settings,
            Progress progress,
            Supplier<PuzzleMenu> menu) {
        this.host = host;
        this.appearance = appearance;
        this.settings = settings;
        this.progress = progress;
        this.menu = menu;
    }

    @Override
    public ScreenText text(Match match) {
        return ScreenText.of(match.timing().puzzle().type());
    }

    @Override
    public String subtitle(Match match) {
        Puzzle puzzle = match.timing().puzzle();
        Optional<String> place = puzzle.pack()
                .map(inPack -> appearance.say(
                        "pack.place", Pack.at(puzzle.type(), inPack).title(), inPack.number()));
        return place.or(() -> puzzle.daily().map(LocalDate::toString))
                        .map(name -> name + "  ")
                        .orElse("")
                + appearance.messages().say(Levels.name(puzzle.level())) + "  "
                + puzzle.board().dimensions();
    }

    @Override
    public List<KeyHelp> keys(Match match) {
        if (isPaused) {
            return PuzzleKeys.WHEN_PAUSED;
        }
        return match.isOver()
                ? match.timing().puzzle().pack().isPresent() ? PuzzleKeys.WHEN_SOLVED_IN_PACK : PuzzleKeys.WHEN_SOLVED
                : hint.isPresent() ? PuzzleKeys.WITH_HINT : PuzzleKeys.IN_PLAY;
    }

    @Override
    public BoardWidget board(Match match, SquareNotation notation) {
        return BoardWidget.forPuzzle(notation, match.timing().puzzle().board());
    }

    @Override
    public Function<Square, Cell> preview(Game game) {
        return PuzzleCells.of(game, /* automaticCrosses= */ false);
    }

    @Override
    public void draw(GameView view, Canvas body, Canvas line) {
        Match match = view.match();
        Timing timing = match.timing();
        BoardWidget board = view.board();
        Messages messages = appearance.messages().withSquareNames(board.notation());
        if (isPaused) {
            drawPause(body, timing);
            return;
        }
        Function<Square, Cell> cells = hint.map(
                        shown -> PuzzleCells.of(match.game(), timing.puzzle().board(), shown.page()))
                .orElseGet(() -> PuzzleCells.of(match.game(), settings.get().shading()));
        Canvas panel = view.celebration()
                .map(win -> Celebration.drawResult(
                        board.drawBeside(body, Optional.empty(), win.over(cells)),
                        messages.say("puzzle.won"),
                        TimeLines.clock(timing.elapsed())))
                .orElseGet(
                        () -> board.drawBeside(body, Optional.of(view.picker().cursor()), cells));
        new PuzzlePanel(panel, messages).draw(match, progress.times(), remarks(match));
        if (match.isOver()) {
            lineToShare(match).ifPresent(text -> line.write(0, 0, text, StyleRole.GOOD));
        } else {
            view.input()
                    .draw(
                            line,
                            messages.say("puzzle.ask-square", board.notation().convention()),
                            StyleRole.FAINT);
        }
    }

    /** The board is hidden, so that nobody can think on while the clock stands. */
    private void drawPause(Canvas body, Timing timing) {
        String paused = appearance.say("puzzle.paused", TimeLines.clock(timing.elapsed()));
        String id = appearance.say("puzzle.id", timing.puzzle().id());
        Canvas middle = body.centred(Math.max(Canvas.widthOf(paused), Canvas.widthOf(id)), 3);
        middle.paragraph(middle.paragraph(0, paused, StyleRole.ACCENT) + 1, id, StyleRole.FAINT);
    }

    private Optional<String> lineToShare(Match match) {
        Puzzle puzzle = match.timing().puzzle();
        return puzzle.daily()
                .flatMap(date -> progress.times().dailyOf(puzzle.type(), date))
                .map(daily -> appearance.messages().say(TimeLines.share(daily, progress.times())));
    }

    @Override
    public boolean handleWhenOver(Match match, KeyStroke key) {
        if (Keys.is(key, 'y')) {
            host.copy(lineToShare(match).orElse(match.timing().puzzle().id()));
        }
        return Keys.is(key, 'y');
    }

    private List<PuzzlePanel.Remark> remarks(Match match) {
        if (match.isOver()) {
            return List.of(new PuzzlePanel.Remark(
                    Message.of(greeting, TimeLines.clock(match.timing().elapsed())), StyleRole.GOOD));
        }
        return hint.isPresent() && refusal.isEmpty()
                ? hint.get().remarks(match.timing().puzzle().board())
                : PuzzlePanel.problemsOrRules(match, refusal);
    }

    @Override
    public boolean handle(GameView view, KeyStroke key) {
        if (isPaused && Keys.is(key, 'y')) {
            return handleLetter(view, 'y');
        }
        if (isPaused) {
            isPaused = Keys.drag(key).isPresent() || Keys.is(key, KeyType.Escape);
            return !Keys.is(key, KeyType.Escape);
        }
        if (Keys.drag(key).isPresent()) {
            Keys.drag(key)
                    .flatMap(view.board()::squareAt)
                    .ifPresent(square -> drag.ifPresent(run -> run.moveTo(square, view)));
            return true;
        }
        drag = Optional.empty();
        refusal = Optional.empty();
        if (key instanceof MouseAction && Keys.wheel(key) == 0) {
            view.input().set("");
            Optional<Square> clicked = Keys.click(key).flatMap(view.board()::squareAt);
            drag = clicked.map(square -> new Drag(view.match(), square));
            clicked.ifPresent(square -> cycle(view, square));
            Keys.rightClick(key)
                    .flatMap(view.board()::squareAt)
                    .ifPresent(square -> view.act(new PlayerAction.Place(square)));
            return true;
        }
        return view.input().isEmpty() && handleShortcut(view, key);
    }

    private boolean handleShortcut(GameView view, KeyStroke key) {
        if (Keys.isControl(key, 'r')) {
            view.act(new PlayerAction.MarkAll(view.match().game().marks().squares(), Mark.EMPTY));
        } else if (Keys.is(key, KeyType.Backspace) || Keys.is(key, KeyType.Delete)) {
            view.act(new PlayerAction.MarkAll(List.of(view.picker().cursor()), Mark.EMPTY));
        } else if (Keys.is(key, KeyType.Tab) && hint.isPresent()) {
            view.act(new PlayerAction.MarkAll(
                    hint.get().hint().squares(), hint.get().hint().mark()));
        } else if (Keys.is(key, KeyType.Escape) && hint.isPresent()) {
            hint = Optional.empty();
        } else if (Keys.is(key, '!') && hint.isPresent()) {
            hint = hint.map(ShownHint::turned);
        } else {
            return handleLetter(view, Keys.typed(key).orElse('\0'));
        }
        return true;
    }

    private boolean handleLetter(GameView view, char letter) {
        switch (letter) {
            case ' ' -> cycle(view, view.picker().cursor());
            case 'x' -> view.act(new PlayerAction.Cross(view.picker().cursor()));
            case 'u' -> {
                if (view.match().game().canUndo(1)) {
                    view.act(new PlayerAction.Undo(1));
                }
            }
            case 'r' -> view.act(new PlayerAction.Redo());
            case '!' -> view.act(new PlayerAction.AskForHint());
            case 'p' -> isPaused = true;
            case 'y' -> host.copy(view.match().timing().puzzle().id());
            case 's' -> {
                settings.toggleShading();
                host.showNotice(Message.of(settings.get().shading() ? "puzzle.auto-on" : "puzzle.auto-off"));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Goes from empty to a cross, to a queen, and to empty again. An automatic cross counts as the player's own. */
    private void cycle(GameView view, Square square) {
        Game game = view.match().game();
        // While a hint shows, attacked squares look crossed, whatever the setting.
        boolean looksCrossed = (settings.get().shading() || hint.isPresent())
                && !game.goodMoves().contains(square);
        view.act(
                game.marks().at(square) == Mark.EMPTY && !looksCrossed
                        ? new PlayerAction.Cross(square)
                        : new PlayerAction.Place(square));
    }

    @Override
    public Turn receive(Match before, Turn played, SquareNotation notation) {
        // The clock has run on while the referee worked.
        Timing timing = played.match().timing().withElapsed(before.timing().elapsed());
        if (played.event() instanceof PlayEvent.Refused refused) {
            Message why = refused.reason().message();

            refusal = Optional.of(refused.aboutNotation() ? Message.of("two-sentences", why, notation.rule()) : why);
        } else if (played.event() instanceof PlayEvent.Coached coached) {
            hint = Optional.of(hint.map(ShownHint::turned).orElse(new ShownHint(coached.hint(), 0)));
        } else {
            hint = hint.filter(shown -> !played.match().isOver()
                    && shown.hint().outlasts(before.game(), played.match().game()));
        }
        if (played.match().isOver()) {
            PuzzleRecords records = progress.times();
            greeting = records.hasSolved(timing.puzzle())
                    ? "puzzle.solved-again"
                    : records.isBeatenBy(timing) ? "puzzle.solved-best" : "puzzle.solved";
        }
        return new Turn(played.match().withMeasure(timing), played.event());
    }

    @Override
    public void startAnother(Match previous) {
        Puzzle puzzle = previous.timing().puzzle();
        if (previous.isOver() && puzzle.pack().isPresent()) {
            menu.get().openNextInPack(puzzle.type(), puzzle.pack().get());
            return;
        }
        Limit sizes = puzzle.type().sizes();
        // A board that the user brought may have a size in which none are made.
        menu.get()
                .choose(
                        puzzle.type(),
                        Math.max(
                                sizes.min(),
                                Math.min(sizes.max(), puzzle.board().size())),
                        puzzle.level());
    }

    @Override
    public void onOpen(Match match) {
        progress.replace(match, match);
        if (match.timing().puzzle().level().isEmpty()) {
            host.showNotice(Message.of("puzzle.any-solution-wins"));
        }
    }

    @Override
    public Match tick(Match match) {
        Duration before = match.timing().elapsed();
        Duration passed = clock.tick();
        Duration now = match.isOver() || isPaused ? before : before.plus(passed);
        Match later = match.withMeasure(match.timing().withElapsed(now));
        if (now.toSeconds() != before.toSeconds()) {
            host.repaint();
            if (now.toSeconds() % SECONDS_BETWEEN_SAVES == 0) {
                progress.replace(match, later);
            }
        }
        return later;
    }

    @Override
    public void onClose(Match match) {
        if (!match.isOver()) {
            progress.replace(match, match);
        }
    }
}
