package dev.boardwalk.adapter.tui.home;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.MenuEntries;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TimeLines;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The first screen: a menu of all the other screens, and the size of board to open them with. */
public final class HomeView implements View {
    private static final int MENU_WIDTH = 34;
    private static final int WIDEST_PICTURE = 84;
    private static final int SIZE_FIELD_LINES = 2;
    private static final int TITLE_LINES = 2;
    private static final int MIN_WIDTH_FOR_PICTURE = 62;

    private final ScreenHost host;
    private final Appearance appearance;
    private final List<MenuEntry> entries;
    private final GameOpener games;
    private final Progress progress;

    private final PuzzleMenu puzzles;
    private final PuzzleType ofTheDay;
    private final Menu menu = new Menu();
    private final SizeField size = new SizeField();

    private Optional<Message> error = Optional.empty();
    private int offersToResume;

    /** The streak is shown from the second frame on, because loading it would hold up the first. */
    private boolean showsStreak;

    @Inject
    public HomeView(
            ScreenHost host,
            Appearance appearance,
            List<MenuEntries> entries,
            GameOpener games,
            Progress progress,
            PuzzleMenu puzzles,
            PuzzleTypes types) {
        this.puzzles = puzzles;
        ofTheDay = types.ofTheDay();
        this.host = host;
        this.appearance = appearance;
        this.entries = entries.stream().flatMap(some -> some.list().stream()).toList();
        this.progress = progress;
        this.games = games;

        offersToResume = resumeEntries().size();
    }

    /** Opens a puzzle that was named on the command line. */
    public void openPuzzle(BroughtPuzzle puzzle) {
        games.open(puzzle);
    }

    /** Returns the offers to resume the latest unfinished game and the latest unfinished puzzle, if there are any. */
    private List<MenuEntry> resumeEntries() {
        return Stream.concat(
                        progress.gamesForPoints().stream().limit(1).map(this::offerOfGame),
                        progress.timedPuzzles().stream().limit(1).map(this::offerOfPuzzle))
                .toList();
    }

    private MenuEntry offerOfGame(Match match) {
        return offer(
                match,
                "resume.title",
                Message.of(
                        "resume.teaser",
                        match.kind().name(),
                        match.game().dimensions(),
                        match.score().points()));
    }

    private MenuEntry offerOfPuzzle(Match match) {
        Puzzle puzzle = match.timing().puzzle();
        return offer(
                match,
                "resume-puzzle.title",
                Message.of(
                        "resume-puzzle.teaser",
                        puzzle.type().title(),
                        puzzle.board().dimensions(),
                        Levels.name(puzzle.level()),
                        TimeLines.clock(match.timing().elapsed())));
    }

    private MenuEntry offer(Match match, String titleKey, Message teaser) {
        return new MenuEntry(
                MenuEntry.Group.RESUME,
                new ScreenText(Message.of(titleKey), teaser, teaser),
                () -> games.preview(match),
                anySize -> games.open(match));
    }

    private List<MenuEntry> currentEntries() {
        List<MenuEntry> offers = resumeEntries();
        // When an offer appears or disappears, the selection moves so that it stays on the same entry.
        menu.select(Math.max(0, menu.selected() + offers.size() - offersToResume));
        offersToResume = offers.size();
        return Stream.concat(offers.stream(), entries.stream())
                .sorted(Comparator.comparing(MenuEntry::group))
                .toList();
    }

    private List<Menu.Item> items() {
        List<Menu.Item> items = new ArrayList<>();
        Set<MenuEntry.Group> begun = EnumSet.noneOf(MenuEntry.Group.class);
        for (MenuEntry entry : currentEntries()) {
            boolean startsGroup = begun.add(entry.group());
            boolean hasHeading = startsGroup && entry.group() != MenuEntry.Group.RESUME;
            items.add(new Menu.Item(
                    appearance.messages().say(entry.text().title()),
                    startsGroup,
                    hasHeading ? appearance.say("home." + entry.group().name().toLowerCase(Locale.ROOT)) : "",
                    () -> entry.open().accept(size.text())));
        }
        return items;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("home");
    }

    @Override
    public String subtitle() {
        if (!showsStreak) {
            return "";
        }
        LocalDate today = progress.today();
        return appearance.say(
                progress.times().dailyOf(ofTheDay, today).isPresent() ? "home.today-solved" : "home.today",
                progress.times().streak(ofTheDay, today));
    }

    @Override
    public void tick() {
        if (!showsStreak) {
            showsStreak = true;
            host.repaint();
        }
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("↑↓", "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp("←→ 0-9", "key.size"),
                new KeyHelp("t", "key.today"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        List<Menu.Item> items = items();
        int pictureWidth =
                body.width() < MIN_WIDTH_FOR_PICTURE ? 0 : Math.min(WIDEST_PICTURE, body.width() - MENU_WIDTH);
        Canvas page = body.centred(pictureWidth + MENU_WIDTH, body.height());
        if (pictureWidth > 0) {
            selected().preview().get().draw(page.part(0, 0, pictureWidth - 1, page.height()));
        }
        int menuLines = items.size()
                + (int) items.stream().filter(Menu.Item::startsGroup).count()
                - 1;
        int top = page.height() > TITLE_LINES + menuLines + SIZE_FIELD_LINES ? TITLE_LINES : 0;
        Canvas panel = page.part(pictureWidth, 0, MENU_WIDTH, page.height())
                .centred(MENU_WIDTH, top + menuLines + SIZE_FIELD_LINES);
        if (top > 0) {
            panel.write(
                    0,
                    0,
                    appearance.glyphs(Glyph.QUEEN) + "  B O A R D W A L K  " + appearance.glyphs(Glyph.KNIGHT),
                    StyleRole.ACCENT);
        }
        int y = top + menu.draw(panel.part(0, top, panel.width(), panel.height() - top - SIZE_FIELD_LINES), items);
        size.draw(panel.below(y + 1), appearance);
        line.write(
                0,
                0,
                appearance.messages().say(error.orElse(selected().text().teaser())),
                error.isPresent() ? StyleRole.BAD : StyleRole.TEXT);
    }

    private MenuEntry selected() {
        return currentEntries().get(menu.selected());
    }

    @Override
    public boolean handle(KeyStroke key) {
        error = Optional.empty();
        if (Keys.is(key, 't')) {
            puzzles.openToday(ofTheDay);
            return true;
        }
        if (size.handle(key)) {
            return true;
        }
        size.endTyping();
        try {
            return menu.handle(key, items());
        } catch (BadInputException e) {
            error = Optional.of(e.explanation());
            host.bell();
            return true;
        }
    }
}
