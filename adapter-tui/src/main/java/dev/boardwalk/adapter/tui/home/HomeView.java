package dev.boardwalk.adapter.tui.home;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.count.CountView;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.scores.ScoresView;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.settings.SettingsView;
import dev.boardwalk.adapter.tui.solutions.SolutionsView;
import dev.boardwalk.adapter.tui.start.StartView;
import dev.boardwalk.adapter.tui.tour.TourView;
import dev.boardwalk.adapter.tui.watch.RaceView;
import dev.boardwalk.adapter.tui.watch.WatchView;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The programs, and the size to run them at. */
public final class HomeView implements View {
    private static final int PICTURE_SIZE = 8;
    private static final int NARROWEST_WITH_PICTURE = 62;
    /** From here, the three strategies differ most on the chessboard. */
    private static final Square RACE_START = new Square(1, 5);

    private final Context context;
    private final GameOpener games;
    private final Menu menu = new Menu();
    private final SizeField size = new SizeField();
    private List<Placement> pictured = List.of();
    private Optional<Message> complaint = Optional.empty();
    private boolean offering;

    /** A line of the menu. {@code name} is its screen's. */
    private record Program(String name, boolean apart, Runnable open) {}

    public HomeView(Context context) {
        this.context = context;
        games = new GameOpener(context);
        offering = !context.games().isEmpty();
        context.host().start(this::firstSolution, solutions -> pictured = solutions);
    }

    private List<Placement> firstSolution() {
        List<Placement> found = new ArrayList<>();
        context.useCases()
                .solving()
                .list(
                        new SolveQueens.ListRequest(QueensProblem.empty(PICTURE_SIZE), false, 0, 1, Optional.empty()),
                        solution -> found.add(solution.placement()));
        return found;
    }

    /** The three classics come first. */
    private List<Program> programs() {
        ScreenHost host = context.host();
        List<Program> programs = new ArrayList<>(List.of(
                new Program("game", true, () -> games.queens(Limit.QUEENS_GAME.parse(size.text()))),
                new Program(
                        "solutions",
                        false,
                        () -> host.open(new SolutionsView(context, Limit.QUEENS_LIST.parse(size.text())))),
                new Program("tour", false, () -> host.open(new TourView(context, Sizes.parse(size.text())))),
                new Program("puzzle", false, () -> games.puzzles(Limit.QUEENS_GAME.parse(size.text()))),
                new Program("knight-game", false, () -> games.knight(Sizes.parse(size.text()))),
                new Program(
                        "watch-queens",
                        true,
                        () -> host.open(WatchView.ofQueens(context, Limit.QUEENS_LIST.parse(size.text())))),
                new Program(
                        "watch-knight",
                        false,
                        () -> watch("watch-knight", (board, start) -> WatchView.ofKnight(context, board, start))),
                new Program("race", false, () -> watch("race", (board, start) -> new RaceView(context, board, start))),
                new Program("count", false, () -> host.open(new CountView(context, Sizes.parse(size.text())))),
                new Program("scores", true, () -> host.open(new ScoresView(context))),
                new Program("settings", false, () -> host.open(new SettingsView(context)))));
        // The offer comes and goes with the saved games, and the selection stays on its program.
        if (offering == context.games().isEmpty()) {
            offering = !offering;
            menu.select(Math.max(0, menu.selected() + (offering ? 1 : -1)));
        }
        if (offering) {
            programs.add(
                    0,
                    new Program(
                            "resume", false, () -> games.open(context.games().get(0))));
        }
        return programs;
    }

    private void watch(String name, BiFunction<Dimensions, Square, View> screen) {
        Dimensions board = Sizes.parse(size.text());
        Limit.KNIGHT_WATCHED.check(board.area());
        Square first = name.equals("race") && board.equals(Dimensions.square(8)) ? RACE_START : new Square(0, 0);
        context.host()
                .open(new StartView(
                        context, name, board, first, start -> context.host().open(screen.apply(board, start))));
    }

    private List<Menu.Item> items() {
        return programs().stream()
                .map(program -> new Menu.Item(context.say(program.name() + ".title"), program.apart(), program.open()))
                .toList();
    }

    @Override
    public String name() {
        return "home";
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp(context.glyphs(Glyph.DOWN, Glyph.UP), "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp(context.glyphs(Glyph.LEFT, Glyph.RIGHT) + " 0-9 x", "key.size"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas panel = body.width() < NARROWEST_WITH_PICTURE
                ? body
                : new BoardWidget(SquareNotation.forQueens(PICTURE_SIZE, context.coords()), 1)
                        .drawBeside(
                                body,
                                Optional.empty(),
                                square -> pictured.stream().anyMatch(solution -> solution.hasQueenOn(square))
                                        ? Cell.QUEEN
                                        : Cell.EMPTY);
        int top = panel.height() >= 19 ? 2 : 0;
        if (top > 0) {
            panel.write(
                    1,
                    0,
                    context.glyphs(Glyph.QUEEN) + "  B O A R D W A L K  " + context.glyphs(Glyph.KNIGHT),
                    StyleRole.ACCENT);
        }
        int y = top + menu.draw(panel.part(0, top, panel.width(), panel.height() - top - 2), items());
        size.draw(panel.below(y + 1), context);
        line.write(
                0,
                0,
                context.messages().say(complaint.orElseGet(this::teaser)),
                complaint.isPresent() ? StyleRole.BAD : StyleRole.TEXT);
    }

    private Message teaser() {
        if (offering && menu.selected() == 0) {
            Match match = context.games().get(0);
            return Message.of("resume.teaser", match.kind().name(), match.game().dimensions(), match.score());
        }
        return Message.of(programs().get(menu.selected()).name() + ".teaser");
    }

    @Override
    public boolean handle(KeyStroke key) {
        complaint = Optional.empty();
        if (size.handle(key)) {
            return true;
        }
        size.settle();
        try {
            return menu.handle(key, items());
        } catch (BadInputException e) {
            complaint = Optional.of(e.explanation());
            context.host().bell();
            return true;
        }
    }
}
