package dev.boardwalk.adapter.tui.screen;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Entry;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.input.Typed;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pages through the solutions. */
final class SolutionsView implements View {
    private static final int PAGE = 10;
    private static final long FURTHEST = 1_000_000_000_000_000_000L;

    private final Context context;
    private final SquareNotation notation;
    private final BoardWidget board;
    private final SolutionPager pager;
    private final Entry entry = new Entry();
    private long number = 1;
    private String complaint = "";

    SolutionsView(Context context, int size) {
        this.context = context;
        notation = SquareNotation.forQueens(size, context.coords());
        board = new BoardWidget(notation, 1);
        pager = new SolutionPager(context, size);
    }

    @Override
    public String name() {
        return "solutions";
    }

    @Override
    public String subtitle() {
        return notation.board().toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp(context.glyphs(Glyph.LEFT, Glyph.RIGHT), "key.turn"),
                new KeyHelp("PgUp PgDn", "key.ten"),
                new KeyHelp("0-9 Enter", "key.jump"),
                new KeyHelp("Home End", "key.ends"),
                new KeyHelp("wasd", "key.scroll"));
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        // A jump can overshoot while the total is still unknown.
        go(number);
        Optional<Placement> solution = pager.get(number);
        String queen = context.glyphs(Glyph.QUEEN);
        Canvas panel = board.drawBeside(
                body,
                Optional.empty(),
                square -> solution.filter(placement -> placement.hasQueenOn(square))
                                .isPresent()
                        ? Cell.of(queen)
                        : Cell.EMPTY);
        OptionalLong total = pager.total();
        if (total.equals(OptionalLong.of(0))) {
            panel.paragraph(0, context.say("queens.none", notation.board().rows()), Ink.ACCENT);
            return;
        }
        int y = panel.paragraph(
                0,
                total.isPresent()
                        ? context.say("solutions.position", number, total.getAsLong())
                        : context.say("solutions.uncounted", number),
                Ink.ACCENT);
        y = panel.paragraph(
                y,
                complaint.isEmpty() && solution.isEmpty() ? context.say("searching") : complaint,
                complaint.isEmpty() ? Ink.FAINT : Ink.BAD);
        list(panel.part(0, y, panel.width(), panel.height() - y - 1));
        entry.draw(line, context.say("solutions.ask"), Ink.TEXT);
    }

    /** The classic listing around the current solution, whose own line wraps so that it is always whole. */
    private void list(Canvas panel) {
        int y = 0;
        for (long other = Math.max(1, number - Math.min(panel.height() / 2 - 1, 30)); y < panel.height(); other++) {
            Optional<Placement> solution = pager.get(other);
            if (solution.isEmpty()) {
                return;
            }
            String text = String.format(Locale.ROOT, "No.%-4d ", other)
                    + IntStream.range(0, solution.get().size())
                            .mapToObj(row -> Integer.toString(solution.get().column(row) + notation.base()))
                            .collect(Collectors.joining(" "));
            if (other == number) {
                y = panel.paragraph(y, text, Ink.SELECTED);
            } else {
                panel.write(
                        0,
                        y++,
                        text.length() <= panel.width()
                                ? text
                                : panel.part(0, 0, panel.width() - 4, 1)
                                                .wrap(text)
                                                .get(0) + " ...",
                        Ink.TEXT);
            }
        }
    }

    @Override
    public boolean handle(KeyStroke key) {
        complaint = "";
        if (Keys.is(key, KeyType.Enter) && !entry.isEmpty()) {
            jump(entry.take());
            return true;
        }
        if ((!entry.isEmpty() || Keys.typed(key).filter(Character::isDigit).isPresent()) && entry.edit(key)) {
            return true;
        }
        Optional<Square> motion = Keys.motion(key);
        if (motion.isPresent()) {
            go(number + motion.get().row() + motion.get().col());
            return true;
        }
        switch (key.getKeyType()) {
            case PageDown -> go(number + PAGE);
            case PageUp -> go(number - PAGE);
            case Home -> go(1);
            case End -> go(pager.total().orElse(number));
            default -> {
                return scroll(Keys.typed(key).orElse(' '));
            }
        }
        return true;
    }

    private boolean scroll(char letter) {
        switch (letter) {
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
        long wanted = Typed.wholeNumber(text).orElse(0);
        long last = pager.total().orElse(FURTHEST);
        if (wanted >= 1 && wanted <= last) {
            go(wanted);
        } else {
            complaint = context.say("solutions.no-such", new Message.Quote(text), last);
            context.host().bell();
        }
    }

    private void go(long wanted) {
        number = Math.max(1, Math.min(wanted, pager.total().orElse(FURTHEST)));
        pager.want(number);
    }

    @Override
    public void leave() {
        pager.stop();
    }
}
