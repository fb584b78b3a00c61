package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TimeLines;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The screen on which the user chooses a puzzle: a new one, today's, an unfinished one, or one that they type or paste.
 */
final class PuzzleMenuView implements View {

    private static final int MENU_WIDTH = 42;
    private static final int WIDEST_PAGE = 96;
    private static final int TALLEST_PAGE = 26;
    private static final DateTimeFormatter OPENED = DateTimeFormatter.ofPattern("MM-dd HH:mm", Locale.ROOT);

    private final PuzzleServices services;
    private final ScreenHost host;
    private final Appearance appearance;
    private final Progress progress;
    private final List<PuzzleType> variants;

    private final Menu menu = new Menu();
    private final BoardInput input = new BoardInput();
    private PuzzleType type;
    private int size;
    private ScreenHost.Job fetchJob = ScreenHost.Job.NONE;
    private Optional<Message> error = Optional.empty();

    /** A line of the menu, and what is shown beside it: some sentences, or the board of an unfinished puzzle. */
    private record Choice(Menu.Item item, List<Message> details, Optional<Match> unfinished) {}

    PuzzleMenuView(PuzzleServices services, PuzzleType type, int size) {
        this.services = services;
        host = services.host();
        appearance = services.appearance();
        progress = services.progress();
        variants = services.types().variants(type.command());
        this.type = type;
        this.size = size;
    }

    @Override
    public ScreenText text() {
        return ScreenText.of(type);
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
                new KeyHelp("0-9 a-z", "key.id"),
                new KeyHelp("Del", "key.forget"));
    }

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        type.levels().forEach(level -> choices.add(newPuzzle(level)));
        choices.add(daily());
        choices.add(screen("calendar", () -> new CalendarView(services, type)));
        choices.add(screen("packs", () -> new PacksView(services, type)));
        if (!type.example().board().regions().isEmpty()) {
            choices.add(screen("editor", () -> new RegionEditorView(services, type, size)));
        }
        if (variants.size() > 1) {
            choices.add(new Choice(
                    new Menu.Item(appearance.say("puzzle.stars", type.stars()), () -> switchVariant(1)),
                    List.of(Message.of("puzzle.stars-about")),
                    Optional.empty()));
        }
        int firstUnfinished = choices.size();
        for (Match saved : progress.timedPuzzles()) {
            if (saved.timing().puzzle().type().equals(type)) {
                choices.add(unfinished(saved, choices.size() == firstUnfinished));
            }
        }
        for (Match match : progress.gamesForPoints()) {
            Optional<Level> level = type.levelOf(match.kind());
            if (level.isEmpty()) {
                continue;
            }
            String text = appearance.say(
                    "puzzle.resume-scored",
                    match.game().dimensions(),
                    Levels.name(level),
                    match.score().points());
            choices.add(new Choice(
                    new Menu.Item(
                            text,
                            choices.size() == firstUnfinished,
                            () -> leaveFor(() -> services.games().open(match))),
                    List.of(),
                    Optional.empty()));
        }
        return choices;
    }

    private Choice newPuzzle(Level level) {
        List<Message> details = new ArrayList<>(List.of(type.needs(level)));
        Stream.of(false, true)
                .forEach(hinted -> progress.times()
                        .timeOf(type, level, size, hinted)
                        .map(TimeLines::best)
                        .ifPresent(details::add));
        return new Choice(
                new Menu.Item(
                        appearance.say("puzzle.new", Levels.name(level)),
                        () -> fetch(() -> make(level), services.games()::open)),
                details,
                Optional.empty());
    }

    private Choice daily() {
        PuzzleRecords records = progress.times();
        LocalDate today = progress.today();
        SizeAndLevel kind = type.dailyOn(today.getDayOfWeek());
        Optional<DailyResult> result = records.dailyOf(type, today);
        List<Message> details = List.of(
                Message.of("puzzle.daily-about", Dimensions.square(kind.size()), Levels.name(kind.level())),
                result.map(solved -> TimeLines.share(solved, records))
                        .orElse(Message.of("puzzle.streak", records.streak(type, today))));
        Runnable open = () -> fetch(
                () -> services.generator().daily(type, Optional.empty(), Optional.empty()), services.games()::open);
        return new Choice(
                new Menu.Item(appearance.say(result.isPresent() ? "puzzle.daily-solved" : "puzzle.daily"), true, open),
                details,
                Optional.empty());
    }

    private Choice screen(String name, Supplier<View> view) {
        ScreenText text = ScreenText.named(name);
        return new Choice(
                new Menu.Item(appearance.messages().say(text.title()), () -> {
                    cancelFetch();
                    host.open(view.get());
                }),
                List.of(text.teaser()),
                Optional.empty());
    }

    private Choice unfinished(Match saved, boolean isFirst) {
        Timing timing = saved.timing();
        Puzzle puzzle = timing.puzzle();
        String text = appearance.say(
                "puzzle.resume",
                OPENED.format(timing.opened()),
                puzzle.board().dimensions(),
                puzzle.daily().isPresent() ? Message.of("puzzle.daily-short") : Levels.name(puzzle.level()),
                saved.game().pieces().size(),
                puzzle.board().piecesNeeded(),
                TimeLines.clock(timing.elapsed()));
        return new Choice(
                new Menu.Item(
                        text, isFirst, () -> leaveFor(() -> services.games().open(saved))),
                List.of(),
                Optional.of(saved));
    }

    private static List<Menu.Item> items(List<Choice> choices) {
        return choices.stream().map(Choice::item).toList();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.below(1).centred(WIDEST_PAGE, TALLEST_PAGE);
        Canvas rest = page.below(page.paragraph(0, appearance.messages().say(type.rules()), StyleRole.TEXT) + 1);
        List<Choice> choices = choices();
        menu.draw(rest.part(0, 0, MENU_WIDTH, rest.height()), items(choices));
        drawDetails(
                rest.part(MENU_WIDTH + 1, 0, rest.width(), Math.min(rest.height(), TALLEST_PAGE)),
                choices.get(menu.selected()));
        if (!fetchJob.equals(ScreenHost.Job.NONE)) {
            line.write(0, 0, appearance.say("puzzle.making"), StyleRole.ACCENT);
        } else {
            input.draw(line, appearance);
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
        choice.unfinished().map(services.games()::preview).ifPresent(picture -> picture.draw(side));
    }

    @Override
    public boolean handle(KeyStroke key) {
        error = Optional.empty();
        if (!input.isEmpty() && Keys.is(key, KeyType.Enter)) {
            String text = input.endLine();
            fetch(
                    () -> services.boards().anyPuzzleIn(text, new Variant(type, /* isChosen= */ false)),
                    services.games()::open);
            return true;
        }
        boolean isMaking = input.isEmpty() && !fetchJob.equals(ScreenHost.Job.NONE);
        if (!isMaking && input.edit(key)) {
            // More of a pasted text has come, so the lines before were not all of it.
            cancelFetch();
            return true;
        }
        int across = Keys.motion(key).map(Square::col).orElse(0);
        if (across != 0) {
            switchVariant(across);
            return true;
        }
        if (Keys.is(key, KeyType.Delete)) {
            choices()
                    .get(menu.selected())
                    .unfinished()
                    .ifPresent(saved -> progress.replace(saved, saved.withStage(Match.Stage.QUIT)));
            menu.select(Math.min(menu.selected(), choices().size() - 1));
            return true;
        }
        return menu.handle(key, items(choices()));
    }

    private void switchVariant(int step) {
        cancelFetch();
        PuzzleType next = variants.get(Math.floorMod(variants.indexOf(type) + step, variants.size()));
        size = next.equals(type) ? size : next.usualSize();
        type = next;
        menu.select(Math.min(menu.selected(), choices().size() - 1));
    }

    void select(Level level) {
        menu.select(Math.max(0, type.levels().indexOf(level)));
    }

    private Puzzle make(Level level) {
        List<Puzzle> made = new ArrayList<>();
        services.generator()
                .make(
                        new GeneratePuzzles.Request(type, size, level, 1, OptionalLong.empty(), Optional.empty()),
                        made::add);
        return made.get(0);
    }

    private <T> void fetch(Supplier<T> puzzle, Consumer<T> open) {
        fetchJob.cancel();
        fetchJob = host.startOrReport(puzzle, found -> leaveFor(() -> open.accept(found)), why -> {
            fetchJob = ScreenHost.Job.NONE;
            input.dropUnlessRows();
            error = Optional.of(why);
        });
    }

    private void cancelFetch() {
        fetchJob.cancel();
        fetchJob = ScreenHost.Job.NONE;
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
