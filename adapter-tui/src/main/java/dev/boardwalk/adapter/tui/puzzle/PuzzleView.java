package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Celebration;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.PromptWords;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayPuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.TimeLines;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The screen on which a puzzle is played. It turns keys and the mouse into marks, and saves the puzzle after each. */
final class PuzzleView implements View {
    /** The clock is saved this often too, in case the terminal is closed without warning. */
    private static final int SECONDS_BETWEEN_SAVES = 10;

    private final ScreenHost host;
    private final Appearance appearance;
    private final CurrentSettings settings;
    private final PlayPuzzles playPuzzles;
    private final PuzzleHistory history;
    private final Runnable chooseAnother;
    private final BoardWidget board;
    private final InputLine input = new InputLine();
    private final SquarePicker picker;
    private final PlayClock clock = new PlayClock(System::nanoTime);
    private PuzzleInPlay current;
    private Optional<Celebration> celebration = Optional.empty();
    private Optional<Drag> drag = Optional.empty();
    private Optional<ShownHint> hint = Optional.empty();
    private Optional<Message> refusal = Optional.empty();
    /** The marks as they were before the latest change, if the key u made it. The u may begin the word "undo". */
    private Optional<FreePlay> beforeUndoKey = Optional.empty();

    /** The key of the sentence that greets the solution. */
    private String greeting = "puzzle.solved";

    PuzzleView(
            ScreenHost host,
            Appearance appearance,
            CurrentSettings settings,
            PlayPuzzles playPuzzles,
            PuzzleHistory history,
            PuzzleInPlay opening,
            Runnable chooseAnother) {
        this.host = host;
        this.appearance = appearance;
        this.settings = settings;
        this.playPuzzles = playPuzzles;
        this.history = history;
        this.chooseAnother = chooseAnother;
        current = opening;
        PuzzleBoard puzzle = opening.puzzle().board();
        board = BoardWidget.forPuzzle(SquareNotation.forQueens(puzzle.size(), appearance.coords()), puzzle);
        picker = new SquarePicker(
                puzzle.dimensions(),
                board,
                input,
                square -> mark(square, play().toggle(square, Mark.QUEEN)),
                this::answer);
    }

    private boolean isSolved() {
        return celebration.isPresent();
    }

    private FreePlay play() {
        return current.play();
    }

    @Override
    public ScreenText text() {
        return PuzzleEntry.textOf(current.puzzle().kind());
    }

    @Override
    public String subtitle() {
        Puzzle puzzle = current.puzzle();
        return puzzle.daily().map(date -> date + "  ").orElse("")
                + appearance.messages().say(Levels.name(puzzle.level())) + "  "
                + puzzle.board().dimensions();
    }

    @Override
    public List<KeyHelp> keys() {
        return isSolved() ? PuzzleKeys.WHEN_SOLVED : hint.isPresent() ? PuzzleKeys.WITH_HINT : PuzzleKeys.IN_PLAY;
    }

    @Override
    public void tick() {
        if (celebration.isPresent() && celebration.get().tick()) {
            host.repaint();
        }
        Duration played = clock.tick();
        long secondsBefore = current.elapsed().toSeconds();
        current = isSolved() ? current : current.after(played);
        if (current.elapsed().toSeconds() != secondsBefore) {
            host.repaint();
            if (current.elapsed().toSeconds() % SECONDS_BETWEEN_SAVES == 0) {
                history.save(current);
            }
        }
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Messages messages = appearance.messages().withSquareNames(board.notation());
        Function<Square, Cell> cells = hint.map(shown -> PuzzleCells.of(play(), shown.page()))
                .orElseGet(() -> PuzzleCells.of(play(), settings.get().shading()));
        Canvas panel = celebration
                .map(win -> Celebration.drawResult(
                        board.drawBeside(body, Optional.empty(), win.over(cells)),
                        messages.say("puzzle.won"),
                        TimeLines.clock(current.elapsed())))
                .orElseGet(() -> board.drawBeside(body, Optional.of(picker.cursor()), cells));
        new PuzzlePanel(panel, messages).draw(current, history.records(), remarks());
        if (isSolved()) {
            current.puzzle()
                    .daily()
                    .flatMap(date -> history.records().dailyOf(current.puzzle().kind(), date))
                    .ifPresent(daily ->
                            line.write(0, 0, messages.say(TimeLines.share(daily, history.records())), StyleRole.GOOD));
        } else {
            input.draw(line, messages.say("puzzle.ask-square", board.notation().convention()), StyleRole.FAINT);
        }
    }

    private List<PuzzlePanel.Remark> remarks() {
        if (isSolved()) {
            return List.of(
                    new PuzzlePanel.Remark(Message.of(greeting, TimeLines.clock(current.elapsed())), StyleRole.GOOD));
        }
        if (hint.isPresent() && refusal.isEmpty()) {
            return hint.get().remarks();
        }
        return PuzzlePanel.problemsOrRules(current, refusal);
    }

    @Override
    public Optional<InputLine> prompt() {
        return isSolved() ? Optional.empty() : Optional.of(input);
    }

    @Override
    public boolean takesMarksByMouse() {
        return true;
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (Keys.isControl(key, 'n') || (isSolved() && Keys.is(key, 'n'))) {
            host.close();
            chooseAnother.run();
            return true;
        }
        if (isSolved() || (input.isEmpty() && Keys.isGlobal(key))) {
            return false;
        }
        if (key instanceof MouseAction && Keys.wheel(key) == 0) {
            handleMouse(key);
            return true;
        }
        drag = Optional.empty();
        refusal = Optional.empty();
        boolean used = (input.isEmpty() && handleShortcut(key)) || picker.handle(key);
        if (input.text().equals("nd") && beforeUndoKey.isPresent()) {
            change(beforeUndoKey.get());
            input.set("und");
        }
        return used;
    }

    private void handleMouse(KeyStroke key) {
        if (Keys.drag(key).isPresent()) {
            Keys.drag(key)
                    .flatMap(board::squareAt)
                    .ifPresent(square -> drag.flatMap(run -> run.moveTo(square)).ifPresent(next -> {
                        picker.moveTo(square);
                        change(next);
                    }));
            return;
        }
        refusal = Optional.empty();
        input.set("");
        Optional<Square> clicked = Keys.click(key).flatMap(board::squareAt);
        drag = clicked.map(square -> new Drag(play(), square));
        clicked.ifPresent(this::cycle);
        Keys.rightClick(key)
                .flatMap(board::squareAt)
                .ifPresent(square -> mark(square, play().toggle(square, Mark.QUEEN)));
    }

    private boolean handleShortcut(KeyStroke key) {
        Square cursor = picker.cursor();
        if (Keys.isControl(key, 'r')) {
            change(play().clear());
        } else if (Keys.is(key, KeyType.Backspace) || Keys.is(key, KeyType.Delete)) {
            change(play().mark(List.of(cursor), Mark.EMPTY));
        } else if (Keys.is(key, KeyType.Tab) && hint.isPresent()) {
            change(hint.get().hint().applyTo(play()));
        } else if (Keys.is(key, KeyType.Escape) && hint.isPresent()) {
            hint = Optional.empty();
        } else {
            return handleLetter(Keys.typed(key).orElse('\0'), cursor);
        }
        return true;
    }

    private boolean handleLetter(char letter, Square cursor) {
        switch (letter) {
            case ' ' -> cycle(cursor);
            case 'x' -> mark(cursor, play().toggle(cursor, Mark.CROSS));
            case 'u' -> {
                FreePlay before = play();
                change(before.undo());
                beforeUndoKey = Optional.of(before);
            }
            case 'r' -> change(play().redo());
            case '!' -> showHint();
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

    private void cycle(Square square) {
        // While a hint shows, attacked squares look crossed, whatever the setting.
        mark(square, play().cycle(square, settings.get().shading() || hint.isPresent()));
    }

    private void answer(String line) {
        PlayerAction word = PromptWords.read(line).orElse(null);
        if (word instanceof PlayerAction.Quit) {
            host.close();
        } else if (word instanceof PlayerAction.AskForHint) {
            showHint();
        } else if (PromptWords.startsAsUndo(line)) {
            undo(word instanceof PlayerAction.Undo undo ? undo.steps() : 0);
        } else {
            placeTyped(line);
        }
    }

    private void undo(long steps) {
        int changes = play().earlier().size();
        if (steps < 1 || steps > changes) {
            refuse(Message.of(changes == 0 ? "refused.nothing-to-undo" : "refused.undo-count", changes));
        } else {
            change(Stream.iterate(play(), FreePlay::undo)
                    .skip(steps)
                    .findFirst()
                    .orElseThrow());
        }
    }

    private void placeTyped(String line) {
        try {
            Square square = board.notation().parse(line);
            mark(square, play().toggle(square, Mark.QUEEN));
        } catch (BadInputException e) {
            refuse(e.explanation());
        }
    }

    private void mark(Square square, FreePlay next) {
        picker.moveTo(square);
        if (play().canMark(square)) {
            change(next);
        } else {
            refuse(Message.of("puzzle.fixed-square", square));
        }
    }

    private void refuse(Message why) {
        refusal = Optional.of(why);
        host.bell();
    }

    private void change(FreePlay next) {
        beforeUndoKey = Optional.empty();
        FreePlay before = play();
        hint = hint.filter(shown -> shown.hint().outlasts(before, next));
        current = current.withPlay(next);
        if (next.isSolved()) {
            hint = Optional.empty();
            celebration = Optional.of(new Celebration(System::nanoTime));
            PuzzleRecords records = history.records();
            greeting = records.hasSolved(current.puzzle())
                    ? "puzzle.solved-again"
                    : records.isBeatenBy(current) ? "puzzle.solved-best" : "puzzle.solved";
            history.finish(current);
        } else if (!next.marks().equals(before.marks())) {
            history.save(current);
        }
    }

    private void showHint() {
        if (hint.isPresent()) {
            hint = hint.map(ShownHint::turned);
            return;
        }
        FreePlay asked = play();
        host.startHoldingKeys(() -> playPuzzles.hint(asked), found -> {
            hint = found.map(pages -> new ShownHint(pages, 0));
            if (found.isEmpty()) {
                refuse(Message.of("refused.no-hint"));
            } else {
                current = current.withHint();
                history.save(current);
            }
        });
    }

    @Override
    public void onClose() {
        if (!isSolved()) {
            history.save(current);
        }
    }
}
