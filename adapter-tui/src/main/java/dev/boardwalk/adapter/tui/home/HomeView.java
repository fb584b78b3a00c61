package dev.boardwalk.adapter.tui.home;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.puzzle.PuzzleHistory;
import dev.boardwalk.adapter.tui.puzzle.PuzzleOpener;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first screen: a menu of all the other screens, and the size of board to open them with. */
public final class HomeView implements View {
    private static final int PICTURE_SIZE = 8;
    private static final int MIN_WIDTH_FOR_PICTURE = 62;

    private final ScreenHost host;
    private final Appearance appearance;
    private final List<MenuEntry> entries;
    private final GameOpener games;
    private final PuzzleHistory history;
    private final PuzzleOpener puzzles;
    private final SolveQueens solveQueens;
    private final Menu menu = new Menu();
    private final SizeField size = new SizeField();
    private List<Placement> picturedSolutions = List.of();
    private Optional<Message> error = Optional.empty();
    private int offersToResume;

    @Inject
    public HomeView(
            ScreenHost host,
            Appearance appearance,
            List<MenuEntry> entries,
            GameOpener games,
            PuzzleHistory history,
            PuzzleOpener puzzles,
            SolveQueens solveQueens) {
        this.host = host;
        this.appearance = appearance;
        this.entries = entries;
        this.history = history;
        this.puzzles = puzzles;
        this.games = games;
        this.solveQueens = solveQueens;
        offersToResume = resumeEntries().size();
        host.start(this::firstSolution, solutions -> picturedSolutions = solutions);
    }

    /** Opens a puzzle that was named on the command line. */
    public void openPuzzle(Puzzle puzzle) {
        puzzles.play(puzzle);
    }

    private List<Placement> firstSolution() {
        List<Placement> found = new ArrayList<>();
        solveQueens.list(
                new SolveQueens.ListRequest(QueensProblem.empty(PICTURE_SIZE), false, 0, 1, Optional.empty()),
                solution -> found.add(solution.placement()));
        return found;
    }

    /** Returns the offers to resume the latest unfinished game and the latest unfinished puzzle, if there are any. */
    private List<MenuEntry> resumeEntries() {
        return Stream.<MenuEntry>concat(
                        games.allUnfinished().stream().limit(1).map(match -> new ResumeEntry(match, games)),
                        history.unfinished().stream().limit(1).map(saved -> new ResumePuzzleEntry(saved, puzzles)))
                .toList();
    }

    private List<MenuEntry> currentEntries() {
        List<MenuEntry> offers = resumeEntries();
        // When an offer appears or disappears, the selection moves so that it stays on the same entry.
        menu.select(Math.max(0, menu.selected() + offers.size() - offersToResume));
        offersToResume = offers.size();
        return Stream.concat(offers.stream(), entries.stream()).toList();
    }

    private List<Menu.Item> items() {
        return currentEntries().stream()
                .map(entry -> new Menu.Item(
                        appearance.messages().say(entry.text().title()),
                        entry.startsGroup(),
                        () -> entry.open(size.text())))
                .toList();
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("home");
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("↑↓", "key.choose"), new KeyHelp("Enter", "key.open"), new KeyHelp("←→ 0-9", "key.size"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas panel = body.width() < MIN_WIDTH_FOR_PICTURE
                ? body
                : new BoardWidget(SquareNotation.forQueens(PICTURE_SIZE, appearance.coords()), 1)
                        .drawBeside(
                                body,
                                Optional.empty(),
                                square -> picturedSolutions.stream().anyMatch(solution -> solution.hasQueenOn(square))
                                        ? Cell.QUEEN
                                        : Cell.EMPTY);
        int top = panel.height() >= 19 ? 2 : 0;
        if (top > 0) {
            panel.write(
                    1,
                    0,
                    appearance.glyphs(Glyph.QUEEN) + "  B O A R D W A L K  " + appearance.glyphs(Glyph.KNIGHT),
                    StyleRole.ACCENT);
        }
        int y = top + menu.draw(panel.part(0, top, panel.width(), panel.height() - top - 2), items());
        size.draw(panel.below(y + 1), appearance);
        line.write(
                0,
                0,
                appearance.messages().say(error.orElseGet(this::teaser)),
                error.isPresent() ? StyleRole.BAD : StyleRole.TEXT);
    }

    private Message teaser() {
        return currentEntries().get(menu.selected()).text().teaser();
    }

    @Override
    public boolean handle(KeyStroke key) {
        error = Optional.empty();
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
