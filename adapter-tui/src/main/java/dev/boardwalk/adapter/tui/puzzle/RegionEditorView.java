package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.RegionDraft;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The screen on which the user paints the regions of a puzzle, and sees after each stroke whether it has one solution, and of what level. */
final class RegionEditorView implements View {
    private static final Optional<Duration> TIME_TO_DECIDE = Optional.of(Duration.ofSeconds(10));

    private final PuzzleServices services;
    private final PuzzleType type;
    private final SquareNotation notation;
    private final Deque<RegionDraft> earlier = new ArrayDeque<>();
    private RegionDraft draft;
    private final BoardWidget widget;
    private Square cursor = new Square(0, 0);

    /** The region that a click or Space paints with. */
    private int brush = 1;

    private boolean showsSolutions = true;
    private ScreenHost.Job search = ScreenHost.Job.NONE;
    private List<List<Square>> solutions = List.of();
    private Message status = Message.of("editor.searching");

    RegionEditorView(PuzzleServices services, PuzzleType type, int size) {
        this.services = services;
        this.type = type;
        notation = SquareNotation.forQueens(size, services.appearance().coords());
        // The colours are chosen for the blank board, so that they do not depend on what was painted before.
        draft = RegionDraft.blank(size);
        widget = BoardWidget.forDraft(notation, () -> draft);
        show(services.draftsBySize().getOrDefault(size, draft));
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("editor");
    }

    @Override
    public String subtitle() {
        return services.appearance().messages().say(type.title()) + "  " + draft.dimensions();
    }

    @Override
    public boolean takesMarksByMouse() {
        return true;
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("a-" + RegionBoard.letter(draft.size() - 1).toLowerCase(Locale.ROOT), "key.paint-letter"),
                new KeyHelp("Space", "key.paint"),
                new KeyHelp("Enter", "key.play-draft"),
                new KeyHelp("y", "key.copy"),
                new KeyHelp("u", "key.undo-stroke"),
                new KeyHelp("Tab", "key.next-brush"),
                new KeyHelp("s", "key.show-solutions"),
                new KeyHelp("#", "key.block"),
                new KeyHelp("←↓↑→", "key.move-brush"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Messages messages = services.appearance().messages();
        Canvas panel = widget.drawBeside(body, Optional.of(cursor), this::cell);
        int y = panel.paragraph(0, messages.say("editor.brush"), StyleRole.FAINT);
        int perLine = Math.max(1, panel.width() / 3);
        for (int region = 0; region < draft.size(); region++) {
            int chosen = region;
            String letter = RegionBoard.letter(region);
            panel.button(
                    region % perLine * 3,
                    y + region / perLine,
                    region == brush ? "[" + letter + "]" : " " + letter + " ",
                    region == brush ? StyleRole.SELECTED : StyleRole.STRONG,
                    () -> brush = chosen);
        }
        panel.paragraph(
                y + (draft.size() - 1) / perLine + 2,
                messages.say(status),
                solutions.size() == 1 ? StyleRole.GOOD : StyleRole.TEXT);
        draft.finished(type)
                .map(board -> messages.say("puzzle.id", type.idOf(board)))
                .ifPresent(id -> line.write(
                        0,
                        0,
                        Canvas.widthOf(id) <= line.width() ? id : messages.say("puzzle.id-too-long"),
                        StyleRole.TEXT));
    }

    /** A queen that only one of two solutions has is in that solution's brackets. */
    private Cell cell(Square square) {
        if (draft.regionOf(square) == PuzzleBoard.NO_REGION) {
            return CommonCells.BLOCKED;
        }
        List<Boolean> isIn = solutions.stream()
                .map(solution -> showsSolutions && solution.contains(square))
                .toList();
        if (!isIn.contains(true)) {
            return Cell.EMPTY;
        }
        return !isIn.contains(false)
                ? Cell.QUEEN
                : isIn.get(0)
                        ? Cell.QUEEN.withBrackets("11")
                        : Cell.QUEEN.withBrackets("22").withHighlight(StyleRole.GIVEN_SQUARE);
    }

    @Override
    public boolean handle(KeyStroke key) {
        Optional<Square> stroke = Keys.click(key).or(() -> Keys.drag(key)).flatMap(widget::squareAt);
        if (stroke.isPresent()) {
            cursor = stroke.get();
            paint(brush);
            return true;
        }
        Keys.rightClick(key).flatMap(widget::squareAt).ifPresent(square -> brush = draft.regionOf(square));
        Optional<Character> typed = Keys.typed(key).map(Character::toLowerCase);
        if (typed.isPresent()) {
            return handleLetter(typed.get());
        }
        Keys.motion(key)
                .map(step -> new Square(cursor.row() + step.row(), cursor.col() + step.col()))
                .filter(draft.dimensions()::contains)
                .ifPresent(square -> cursor = square);
        if (Keys.is(key, KeyType.Tab)) {
            brush = (brush + 1) % draft.size();
        }
        if (Keys.is(key, KeyType.Enter)) {
            draft.finished(type)
                    .filter(board -> !solutions.isEmpty())
                    .ifPresentOrElse(this::play, services.host()::bell);
        }
        return !Keys.is(key, KeyType.Escape);
    }

    private void play(PuzzleBoard board) {
        search = services.host()
                .startOrReport(() -> services.boards().toPlay(board), services.games()::open, why -> status = why);
    }

    /** No board that can be edited has a region beyond P, so the later letters are free to be commands. */
    private boolean handleLetter(char letter) {
        switch (letter) {
            case ' ' -> paint(brush);
            case '#' -> paint(PuzzleBoard.NO_REGION);
            case 's' -> showsSolutions = !showsSolutions;
            case 'u' -> Optional.ofNullable(earlier.poll()).ifPresent(this::show);
            case 'y' ->
                draft.finished(type).map(type::idOf).ifPresentOrElse(services.host()::copy, services.host()::bell);
            default -> {
                if (letter < 'a' || letter >= 'a' + draft.size()) {
                    return false;
                }
                paint(letter - 'a');
            }
        }
        return true;
    }

    private void paint(int region) {
        brush = region;
        if (draft.regionOf(cursor) != region) {
            earlier.push(draft);
            show(draft.painted(cursor, region));
        }
    }

    private void show(RegionDraft changed) {
        draft = changed;
        services.draftsBySize().put(draft.size(), draft);
        solutions = List.of();
        search.cancel();
        status = draft.missingLetters().isEmpty()
                ? Message.of("editor.searching")
                : Message.of("editor.missing", String.join(" ", draft.missingLetters()));
        draft.finished(type)
                .ifPresent(board -> search = services.host()
                        .start(
                                () -> services.solver().solve(board, /* explain= */ false, TIME_TO_DECIDE),
                                this::report));
    }

    private void report(Optional<Analysis> analysis) {
        solutions = analysis.map(Analysis::solutions).orElse(List.of());
        status = analysis.flatMap(Analysis::level)
                .map(level -> Message.of("editor.one", Levels.name(level)))
                .orElse(Message.of(
                        analysis.isEmpty()
                                ? "editor.undecided"
                                : solutions.isEmpty() ? "editor.none" : "editor.several"));
    }

    /** The painting is not stored, so its ID is shown once more. */
    @Override
    public void onClose() {
        search.cancel();
        draft.finished(type)
                .ifPresent(board -> services.host().showNotice(Message.of("editor.left", type.idOf(board))));
    }
}
