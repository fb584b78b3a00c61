package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.deduction.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * The screen on which the user chooses a queens puzzle: a new one of some level, an unfinished one, or one by its ID.
 */
final class PuzzleMenuView implements View {
    /** An ID has a letter for each given or blocked square, and the largest board has 676 squares. */
    private static final int MAX_ID_LENGTH = 700;

    private static final int MAX_UNFINISHED_SHOWN = 4;
    private static final List<Level> LEVELS = PuzzleKind.QUEENS.levels();

    private final ScreenHost host;
    private final Appearance appearance;
    private final GeneratePuzzles generatePuzzles;
    private final OpenBoards boards;
    private final UnfinishedGames unfinished;
    private final int size;
    private final GameOpener games;
    private final Menu menu = new Menu();
    private final InputLine input = new InputLine(MAX_ID_LENGTH);
    private ScreenHost.Job fetchJob = ScreenHost.Job.NONE;
    private Optional<Message> error = Optional.empty();

    private final Optional<String> lastPlayed;

    PuzzleMenuView(
            ScreenHost host,
            Appearance appearance,
            GeneratePuzzles generatePuzzles,
            OpenBoards boards,
            UnfinishedGames unfinished,
            GameOpener games,
            int size,
            Optional<String> lastPlayed) {
        this.lastPlayed = lastPlayed;
        this.host = host;
        this.appearance = appearance;
        this.size = size;
        this.generatePuzzles = generatePuzzles;
        this.boards = boards;
        this.unfinished = unfinished;
        this.games = games;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("puzzle");
    }

    @Override
    public String subtitle() {
        return Dimensions.square(size).toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp(appearance.glyphs(Glyph.DOWN, Glyph.UP), "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp("0-9", "key.id"));
    }

    private List<Menu.Item> items() {
        List<Menu.Item> items = new ArrayList<>();
        LEVELS.forEach(
                level -> items.add(new Menu.Item(appearance.say("puzzle.new", Levels.name(level)), () -> make(level))));
        lastPlayed.ifPresent(id -> items.add(new Menu.Item(appearance.say("puzzle.again"), () -> open(id))));
        unfinished.all().stream()
                .filter(match -> QueensMatches.levelOf(match.kind()).isPresent()
                        && match.game().dimensions().rows() == size)
                .limit(MAX_UNFINISHED_SHOWN)
                .forEach(match -> items.add(new Menu.Item(
                        appearance.say(
                                "puzzle.resume",
                                Levels.name(QueensMatches.levelOf(match.kind()).orElseThrow()),
                                match.score()),
                        () -> {
                            host.close();
                            games.open(match);
                        })));
        return items;
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.centred(56, 15);
        int y = page.paragraph(0, appearance.say("puzzle.about"), StyleRole.TEXT) + 1;
        y += menu.draw(page.below(y), items()) + 1;
        if (menu.selected() < LEVELS.size()) {
            y = page.paragraph(
                            y,
                            appearance.say("puzzle.needs."
                                    + LEVELS.get(menu.selected()).name().toLowerCase(Locale.ROOT)),
                            StyleRole.FAINT)
                    + 1;
        }
        if (!fetchJob.equals(ScreenHost.Job.NONE)) {
            page.paragraph(y, appearance.say("puzzle.making"), StyleRole.ACCENT);
        } else if (error.isPresent()) {
            page.paragraph(y, appearance.messages().say(error.get()), StyleRole.BAD);
        }
        input.draw(line, appearance.say("puzzle.ask"), StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (!input.isEmpty() && Keys.is(key, KeyType.Enter)) {
            open(input.take());
            return true;
        }
        return ((!input.isEmpty() || Keys.isDigit(key)) && input.edit(key)) || menu.handle(key, items());
    }

    void select(Level level) {
        menu.select(LEVELS.indexOf(level));
    }

    private void open(String id) {
        fetch(() -> boards.puzzle(id));
    }

    private void make(Level level) {
        fetch(() -> {
            List<Puzzle> made = new ArrayList<>();
            generatePuzzles.make(
                    new GeneratePuzzles.Request(
                            PuzzleKind.QUEENS, size, level, 1, OptionalLong.empty(), Optional.empty()),
                    made::add);
            return made.get(0);
        });
    }

    private void fetch(Supplier<Puzzle> puzzle) {
        fetchJob.cancel();
        fetchJob = host.startOrReport(
                puzzle,
                found -> {
                    host.close();
                    PuzzleChooser.play(found, games);
                },
                why -> {
                    fetchJob = ScreenHost.Job.NONE;
                    error = Optional.of(why);
                });
    }

    @Override
    public void onClose() {
        fetchJob.cancel();
    }
}
