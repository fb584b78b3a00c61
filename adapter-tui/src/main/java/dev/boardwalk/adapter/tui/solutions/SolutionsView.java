package dev.boardwalk.adapter.tui.solutions;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.SolutionFamily;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * The screen that shows the solutions of N-Queens one at a time. The user can page through them, jump to a number,
 * rotate and reflect a solution, and leave out those that are rotations or reflections of others.
 *
 * <p>A solution's rotations and reflections are the <em>members</em> of its <em>family</em>. The <em>distinct</em>
 * solutions are one from each family.
 */
public final class SolutionsView implements View {
    private static final int SOLUTIONS_PER_PAGE = 10;
    private static final long MAX_NUMBER = 1_000_000_000_000_000_000L;

    private final ScreenHost host;
    private final Appearance appearance;
    private final SquareNotation notation;
    private final BoardWidget board;
    private final Function<Boolean, SolutionPager> pagers;
    private SolutionPager pager;
    private boolean distinct;
    /** The index of the rotation or reflection that is on the board. The solution itself is 0. */
    private int member;

    private final InputLine input = new InputLine();
    private long number = 1;
    private String error = "";

    /** {@code pagers} makes a pager of the distinct solutions, or of all of them. */
    public SolutionsView(ScreenHost host, Appearance appearance, int size, Function<Boolean, SolutionPager> pagers) {
        this.pagers = pagers;
        this.host = host;
        this.appearance = appearance;
        notation = SquareNotation.forQueens(size, appearance.coords());
        board = new BoardWidget(notation, 1);
        pager = pagers.apply(false);
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("solutions");
    }

    @Override
    public String subtitle() {
        return notation.dimensions().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("←→", "key.browse"),
                new KeyHelp("u", distinct ? "key.all" : "key.distinct"),
                new KeyHelp("r", "key.rotate"),
                new KeyHelp("0-9", "key.jump"),
                new KeyHelp("PgUp PgDn", "key.ten"),
                new KeyHelp("Home End", "key.ends"),
                new KeyHelp("wasd", "key.scroll"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        // A jump can pass the last solution while the total is unknown, so the number is brought back in range here.
        goTo(number);
        Optional<Placement> solution = pager.get(number);
        List<Map.Entry<Symmetry, Placement>> family = solution.map(
                        first -> List.copyOf(SolutionFamily.members(first).entrySet()))
                .orElse(List.of());
        member = family.isEmpty() ? member : member % family.size();
        Canvas panel = board.drawBeside(
                body,
                Optional.empty(),
                square -> !family.isEmpty() && family.get(member).getValue().hasQueenOn(square)
                        ? Cell.QUEEN
                        : Cell.EMPTY);
        OptionalLong total = pager.total();
        if (total.equals(OptionalLong.of(0))) {
            panel.paragraph(
                    0, appearance.say("queens.none", notation.dimensions().rows()), StyleRole.ACCENT);
            return;
        }
        int y = panel.paragraph(
                0,
                total.isPresent()
                        ? appearance.say(
                                distinct ? "solutions.distinct-position" : "solutions.position",
                                number,
                                total.getAsLong())
                        : appearance.say("solutions.uncounted", number),
                StyleRole.ACCENT);
        y = panel.paragraph(
                y,
                error.isEmpty() && solution.isEmpty() ? appearance.say("searching") : error,
                error.isEmpty() ? StyleRole.FAINT : StyleRole.BAD);
        Canvas rest = panel.part(0, y, panel.width(), panel.height() - y - 1);
        if ((distinct || member > 0) && !family.isEmpty()) {
            new SolutionPanel(appearance, notation).drawFamily(rest, family, member, clicked -> member = clicked);
        } else {
            new SolutionPanel(appearance, notation).drawList(rest, pager, number, this::goTo);
        }
        input.draw(line, appearance.say("solutions.ask"), StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        error = "";
        if (Keys.is(key, KeyType.Enter) && !input.isEmpty()) {
            jump(input.take());
            return true;
        }
        if ((!input.isEmpty() || Keys.isDigit(key)) && input.edit(key)) {
            return true;
        }
        Optional<Square> motion = Keys.motion(key);
        if (motion.isPresent()) {
            goTo(number + motion.get().row() + motion.get().col());
            return true;
        }
        switch (key.getKeyType()) {
            case PageDown -> goTo(number + SOLUTIONS_PER_PAGE);
            case PageUp -> goTo(number - SOLUTIONS_PER_PAGE);
            case Home -> goTo(1);
            case End -> goTo(pager.total().orElse(number));
            default -> {
                return handleLetter(Keys.typed(key).orElse(' '));
            }
        }
        return true;
    }

    private boolean handleLetter(char letter) {
        switch (letter) {
            case 'r' -> member++;
            case 'u' -> {
                pager.stop();
                distinct = !distinct;
                pager = pagers.apply(distinct);
                member = 0;
                goTo(1);
            }
            case 'w' -> board.scroll(-1, 0);
            case 's' -> board.scroll(1, 0);
            case 'a' -> board.scroll(0, -1);
            case 'd' -> board.scroll(0, 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void jump(String text) {
        long wanted = UserInput.wholeNumber(text).orElse(0);
        long last = pager.total().orElse(MAX_NUMBER);
        if (wanted >= 1 && wanted <= last) {
            goTo(wanted);
        } else {
            error = appearance.say("solutions.no-such", new Message.Quote(text), last);
            host.bell();
        }
    }

    private void goTo(long wanted) {
        long next = Math.max(1, Math.min(wanted, pager.total().orElse(MAX_NUMBER)));
        member = next == number ? member : 0;
        number = next;
        pager.prefetchAround(number);
    }

    @Override
    public void onClose() {
        pager.stop();
    }
}
