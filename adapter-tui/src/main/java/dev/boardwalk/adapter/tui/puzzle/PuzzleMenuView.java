package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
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
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.DailyResult;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TimeLines;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.deduction.Level;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The screen on which the user chooses a puzzle: a new one, today's, an unfinished one, or one by its ID. */
final class PuzzleMenuView implements View {
    /** The largest board has 676 squares, and an ID has at most one character for each. */
    private static final int MAX_ID_LENGTH = 700;

    private static final int MENU_WIDTH = 42;
    private static final int WIDEST_PAGE = 96;
    private static final int TALLEST_PAGE = 26;
    private static final DateTimeFormatter OPENED = DateTimeFormatter.ofPattern("MM-dd HH:mm", Locale.ROOT);

    private final ScreenHost host;
    private final Appearance appearance;
    private final GeneratePuzzles generatePuzzles;
    private final OpenBoards boards;
    private final PuzzleHistory history;
    private final PuzzleOpener opener;
    private final PuzzleKind kind;
    private final int size;
    private final Menu menu = new Menu();
    private final InputLine input = new InputLine(MAX_ID_LENGTH);
    private ScreenHost.Job fetchJob = ScreenHost.Job.NONE;
    private Optional<Message> error = Optional.empty();

    /** A line of the menu, and what is shown beside it: some sentences, or the board of an unfinished puzzle. */
    private record Choice(Menu.Item item, List<Message> details, Optional<PuzzleInPlay> unfinished) {}

    PuzzleMenuView(
            ScreenHost host,
            Appearance appearance,
            GeneratePuzzles generatePuzzles,
            OpenBoards boards,
            PuzzleHistory history,
            PuzzleOpener opener,
            PuzzleKind kind,
            int size) {
        this.host = host;
        this.appearance = appearance;
        this.generatePuzzles = generatePuzzles;
        this.boards = boards;
        this.history = history;
        this.opener = opener;
        this.kind = kind;
        this.size = size;
    }

    @Override
    public ScreenText text() {
        return PuzzleEntry.textOf(kind);
    }

    @Override
    public String subtitle() {
        return Dimensions.square(size).toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("↑↓", "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp("0-9", "key.id"),
                new KeyHelp("Del", "key.forget"));
    }

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        kind.levels().forEach(level -> choices.add(newPuzzle(level)));
        choices.add(daily());
        int firstUnfinished = choices.size();
        for (PuzzleInPlay saved : history.unfinished()) {
            if (saved.puzzle().kind() == kind) {
                choices.add(unfinished(saved, choices.size() == firstUnfinished));
            }
        }
        for (Match match : kind == PuzzleKind.QUEENS ? opener.scoredPuzzles() : List.<Match>of()) {
            String text = appearance.say(
                    "puzzle.resume-scored",
                    match.game().dimensions(),
                    Levels.name(QueensMatches.levelOf(match.kind())),
                    match.score());
            choices.add(new Choice(
                    new Menu.Item(
                            text, choices.size() == firstUnfinished, () -> leaveFor(() -> opener.resumeScored(match))),
                    List.of(),
                    Optional.empty()));
        }
        return choices;
    }

    private Choice newPuzzle(Level level) {
        List<Message> details =
                new ArrayList<>(List.of(Message.of("puzzle.needs." + kind.code() + "." + Levels.code(level))));
        Stream.of(false, true)
                .forEach(hinted -> history.records()
                        .timeOf(kind, level, size, hinted)
                        .map(PuzzlePanel::describe)
                        .ifPresent(details::add));
        return new Choice(
                new Menu.Item(appearance.say("puzzle.new", Levels.name(level)), () -> fetch(() -> make(level))),
                details,
                Optional.empty());
    }

    private Choice daily() {
        PuzzleRecords records = history.records();
        LocalDate today = history.today();
        Optional<DailyResult> result = records.dailyOf(kind, today);
        List<Message> details = List.of(
                Message.of(
                        "puzzle.daily-about",
                        Dimensions.square(GeneratePuzzles.DAILY_SIZE),
                        Levels.name(GeneratePuzzles.DAILY_LEVEL)),
                result.map(solved -> TimeLines.share(solved, records))
                        .orElse(Message.of("puzzle.streak", records.streak(kind, today))));
        Runnable open =
                () -> fetch(() -> generatePuzzles.daily(kind, GeneratePuzzles.DAILY_SIZE, GeneratePuzzles.DAILY_LEVEL));
        return new Choice(
                new Menu.Item(appearance.say(result.isPresent() ? "puzzle.daily-solved" : "puzzle.daily"), true, open),
                details,
                Optional.empty());
    }

    private Choice unfinished(PuzzleInPlay saved, boolean isFirst) {
        Puzzle puzzle = saved.puzzle();
        String text = appearance.say(
                "puzzle.resume",
                OPENED.format(saved.opened()),
                puzzle.board().dimensions(),
                puzzle.daily().isPresent() ? Message.of("puzzle.daily-short") : Levels.name(puzzle.level()),
                saved.play().queens().size(),
                puzzle.board().size(),
                TimeLines.clock(saved.elapsed()));
        return new Choice(
                new Menu.Item(text, isFirst, () -> leaveFor(() -> opener.resume(saved))),
                List.of(),
                Optional.of(saved));
    }

    private static List<Menu.Item> items(List<Choice> choices) {
        return choices.stream().map(Choice::item).toList();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.below(1).centred(WIDEST_PAGE, TALLEST_PAGE);
        Canvas rest = page.below(page.paragraph(0, appearance.messages().say(kind.rules()), StyleRole.TEXT) + 1);
        List<Choice> choices = choices();
        menu.draw(rest.part(0, 0, MENU_WIDTH, rest.height()), items(choices));
        drawDetails(
                rest.part(MENU_WIDTH + 1, 0, rest.width(), Math.min(rest.height(), TALLEST_PAGE)),
                choices.get(menu.selected()));
        if (!fetchJob.equals(ScreenHost.Job.NONE)) {
            line.write(0, 0, appearance.say("puzzle.making"), StyleRole.ACCENT);
        } else {
            input.draw(line, appearance.say("puzzle.ask"), StyleRole.TEXT);
        }
        error.ifPresent(why -> {
            String text = appearance.messages().say(why);
            Canvas bottom = body.below(body.height() - body.wrap(text).size());
            bottom.fill(StyleRole.TEXT);
            bottom.paragraph(0, text, StyleRole.BAD);
        });
    }

    private void drawDetails(Canvas side, Choice choice) {
        if (side.width() < MENU_WIDTH / 3) {
            return;
        }
        int y = 0;
        for (Message detail : choice.details()) {
            y = side.paragraph(y, appearance.messages().say(detail), StyleRole.FAINT) + 1;
        }
        choice.unfinished().map(PuzzleOpener::preview).ifPresent(picture -> picture.draw(side));
    }

    @Override
    public boolean handle(KeyStroke key) {
        error = Optional.empty();
        if (!input.isEmpty() && Keys.is(key, KeyType.Enter)) {
            String id = input.take();
            fetch(() -> boards.anyPuzzle(id));
            return true;
        }
        if (Keys.is(key, KeyType.Delete)) {
            choices()
                    .get(menu.selected())
                    .unfinished()
                    .ifPresent(saved -> history.forget(saved.puzzle().id()));
            menu.select(Math.min(menu.selected(), choices().size() - 1));
            return true;
        }
        return ((!input.isEmpty() || Keys.isDigit(key)) && input.edit(key)) || menu.handle(key, items(choices()));
    }

    void select(Level level) {
        menu.select(Math.max(0, kind.levels().indexOf(level)));
    }

    private Puzzle make(Level level) {
        List<Puzzle> made = new ArrayList<>();
        generatePuzzles.make(
                new GeneratePuzzles.Request(kind, size, level, 1, OptionalLong.empty(), Optional.empty()), made::add);
        return made.get(0);
    }

    private void fetch(Supplier<Puzzle> puzzle) {
        fetchJob.cancel();
        fetchJob = host.startOrReport(puzzle, found -> leaveFor(() -> opener.play(found)), why -> {
            fetchJob = ScreenHost.Job.NONE;
            error = Optional.of(why);
        });
    }

    private void leaveFor(Runnable openNext) {
        host.close();
        openNext.run();
    }

    @Override
    public void onClose() {
        fetchJob.cancel();
    }
}
