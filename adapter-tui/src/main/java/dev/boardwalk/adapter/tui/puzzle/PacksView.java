package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The screen that lists the numbered packs, a line each, shows which of their puzzles are solved, and opens one. */
final class PacksView implements View {
    private static final int TITLE_WIDTH = 14;
    private static final int PLACE_WIDTH = 5;
    private static final int WIDTH = 70;

    private final PuzzleServices services;
    private final PuzzleType type;
    private final List<Pack> packs;

    /** The row is the index of a pack, and the column that of its puzzle. */
    private Square selected;

    PacksView(PuzzleServices services, PuzzleType type) {
        this.services = services;
        this.type = type;
        packs = Pack.allOf(type);
        selected = IntStream.range(0, packs.size())
                .boxed()
                .flatMap(row ->
                        IntStream.range(0, packs.get(row).entries().size()).mapToObj(col -> new Square(row, col)))
                .filter(cell -> !isSolved(placeAt(cell)))
                .findFirst()
                .orElse(new Square(0, 0));
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("packs");
    }

    @Override
    public String subtitle() {
        return services.appearance().messages().say(type.title());
    }

    @Override
    public TerminalSize minimumSize() {
        return new TerminalSize(WIDTH + 2, 12);
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(new KeyHelp("←↓↑→", "key.choose"), new KeyHelp("Enter", "key.open"));
    }

    private PackPlace placeAt(Square cell) {
        return packs.get(cell.row()).places().get(cell.col());
    }

    private boolean isSolved(PackPlace place) {
        return services.progress().times().hasSolved(type, place);
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Messages messages = services.appearance().messages();
        Canvas page = body.centred(WIDTH, packs.size());
        int first = Math.max(0, selected.row() + 1 - page.height());
        for (int row = first; row < packs.size(); row++) {
            List<PackPlace> places = packs.get(row).places();
            page.write(
                    0,
                    row - first,
                    messages.say(packs.get(row).title()),
                    row == selected.row() ? StyleRole.ACCENT : StyleRole.TEXT);
            for (int col = 0; col < places.size(); col++) {
                drawPlace(page, row - first, new Square(row, col));
            }
            page.write(
                    TITLE_WIDTH + places.size() * PLACE_WIDTH + 1,
                    row - first,
                    places.stream().filter(this::isSolved).count() + "/" + places.size(),
                    StyleRole.FAINT);
        }
        PackPlace place = placeAt(selected);
        SizeAndLevel wanted = packs.get(selected.row()).entryAt(place).wanted();
        line.write(
                0,
                0,
                messages.say(
                        isSolved(place) ? "packs.solved" : "packs.unsolved",
                        packs.get(selected.row()).title(),
                        place.number(),
                        Dimensions.square(wanted.size()),
                        Levels.name(wanted.level())),
                StyleRole.TEXT);
    }

    private void drawPlace(Canvas page, int y, Square cell) {
        boolean isSolved = isSolved(placeAt(cell));
        String text = String.format(
                Locale.ROOT,
                cell.equals(selected) ? "[%2d%s]" : " %2d%s ",
                cell.col() + 1,
                isSolved ? page.look().glyph(Glyph.STAR) : " ");
        page.button(
                TITLE_WIDTH + cell.col() * PLACE_WIDTH,
                y,
                text,
                cell.equals(selected) ? StyleRole.SELECTED : isSolved ? StyleRole.GOOD : StyleRole.STRONG,
                () -> open(cell));
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (Keys.is(key, KeyType.Enter)) {
            open(selected);
            return true;
        }
        Keys.motion(key).ifPresent(step -> {
            int row = Math.max(0, Math.min(packs.size() - 1, selected.row() + step.row()));
            selected = new Square(
                    row, Math.max(0, Math.min(packs.get(row).entries().size() - 1, selected.col() + step.col())));
        });
        return Keys.motion(key).isPresent();
    }

    private void open(Square cell) {
        selected = cell;
        services.open(() -> services.generator().ofPack(type, placeAt(cell)));
    }
}
