package dev.boardwalk.adapter.tui.screen;

import static java.util.Objects.requireNonNull;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.input.BadInputException;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.input.Typed;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The three programs, and the size to run them at. */
public final class HomeView implements View {
    private static final int PICTURE_SIZE = 8;
    private static final int LONGEST_SIZE = 4;
    private static final int FIRST_ITEM_LINE = 3;
    private static final int ITEM_HEIGHT = 3;

    private enum Program {
        GAME("game"),
        SOLUTIONS("solutions"),
        TOUR("tour");

        final String name;

        Program(String name) {
            this.name = name;
        }
    }

    private static final List<Program> PROGRAMS = List.of(Program.values());

    private final Context context;
    private final BoardWidget picture;
    /** Games wait here, so that leaving one by mistake loses nothing. */
    private final Map<Integer, GameView> games = new HashMap<>();

    private final Map<Program, Canvas> buttons = new EnumMap<>(Program.class);
    private List<Placement> pictured = List.of();
    private int selected;
    private String size = "8";
    private boolean typing;
    private String complaint = "";

    public HomeView(Context context) {
        this.context = context;
        picture = new BoardWidget(SquareNotation.forQueens(PICTURE_SIZE, context.coords()), 1);
        context.host().await(this::firstSolution, solutions -> pictured = solutions);
    }

    private List<Placement> firstSolution() {
        List<Placement> found = new ArrayList<>();
        context.useCases()
                .solving()
                .list(
                        new Solving.ListRequest(QueensProblem.empty(PICTURE_SIZE), false, 0, 1, Optional.empty()),
                        solution -> found.add(solution.placement()));
        return found;
    }

    @Override
    public String name() {
        return "home";
    }

    @Override
    public String subtitle() {
        return "";
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp(context.glyphs(Glyph.DOWN, Glyph.UP), "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp(context.glyphs(Glyph.LEFT, Glyph.RIGHT) + " 0-9", "key.size"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        String queen = context.glyphs(Glyph.QUEEN);
        Canvas panel = picture.drawBeside(
                body,
                Optional.empty(),
                square -> pictured.stream().anyMatch(solution -> solution.hasQueenOn(square))
                        ? Cell.of(queen)
                        : Cell.EMPTY);
        boolean roomy = panel.height() > FIRST_ITEM_LINE + ITEM_HEIGHT * PROGRAMS.size();
        if (roomy) {
            panel.write(1, 1, queen + "  B O A R D W A L K  " + context.glyphs(Glyph.KNIGHT), Ink.ACCENT);
        }
        int y = roomy ? FIRST_ITEM_LINE : 0;
        for (Program program : PROGRAMS) {
            boolean chosen = program == PROGRAMS.get(selected);
            Canvas button = panel.part(0, y, panel.width(), 2);
            buttons.put(program, button);
            button.write(
                    0,
                    0,
                    " " + (chosen ? context.glyphs(Glyph.POINTER) : " ") + " " + context.say(program.name + ".title")
                            + " ",
                    chosen ? Ink.SELECTED : Ink.STRONG);
            boolean resumes = program == Program.GAME && unfinishedGame().isPresent();
            button.write(3, 1, context.say(resumes ? "game.resume" : program.name + ".teaser"), Ink.FAINT);
            y += roomy ? ITEM_HEIGHT : 2;
        }
        int x = panel.write(3, y, context.say("home.size") + " " + context.glyphs(Glyph.LEFT) + " ", Ink.TEXT);
        x = panel.write(x, y, " " + (size.isEmpty() ? "_" : size) + " ", Ink.BAR_KEY);
        panel.write(x, y, " " + context.glyphs(Glyph.RIGHT), Ink.TEXT);
        panel.paragraph(y + 2, complaint, Ink.BAD);
    }

    @Override
    public boolean handle(KeyStroke key) {
        Optional<Square> motion = Keys.motion(key);
        Optional<String> digit =
                Keys.typed(key).map(typed -> Typed.tidy(typed.toString())).filter(typed -> typed.matches("\\d"));
        Optional<Program> clicked = Keys.click(key)
                .flatMap(at -> buttons.keySet().stream()
                        .filter(program -> requireNonNull(buttons.get(program)).contains(at))
                        .findFirst());
        if (motion.isPresent()) {
            selected = Math.floorMod(selected + motion.get().row(), PROGRAMS.size());
            setSize(
                    Long.toString(Math.max(
                            1,
                            Typed.wholeNumber(size).orElse(PICTURE_SIZE)
                                    + motion.get().col())),
                    false);
        } else if (digit.isPresent()) {
            setSize((typing && size.length() < LONGEST_SIZE ? size : "") + digit.get(), true);
        } else if (Keys.is(key, KeyType.Backspace)) {
            setSize(size.substring(0, Math.max(0, size.length() - 1)), true);
        } else if (clicked.isPresent() || Keys.is(key, KeyType.Enter)) {
            selected = clicked.map(PROGRAMS::indexOf).orElse(selected);
            setSize(size, false);
            open();
        } else {
            return false;
        }
        return true;
    }

    private void setSize(String text, boolean moreMayFollow) {
        size = text;
        typing = moreMayFollow;
        complaint = "";
    }

    private Optional<GameView> unfinishedGame() {
        return Optional.ofNullable(games.get((int) Typed.wholeNumber(size).orElse(0)))
                .filter(GameView::isUnderWay);
    }

    private void open() {
        try {
            context.host()
                    .open(
                            switch (PROGRAMS.get(selected)) {
                                case GAME -> game(Limit.QUEENS_GAME.parse(size));
                                case SOLUTIONS -> new SolutionsView(context, Limit.QUEENS_LIST.parse(size));
                                case TOUR -> new TourView(context, Sizes.parse(size));
                            });
        } catch (BadInputException e) {
            complaint = context.messages().say(e.explanation());
            context.host().bell();
        }
    }

    private GameView game(int n) {
        GameView game = unfinishedGame().orElseGet(() -> new GameView(context, n));
        games.put(n, game);
        return game;
    }
}
