package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A list of items from which the user chooses with the arrow keys or the mouse. It scrolls if it does not fit. */
public final class Menu {
    private final Map<Integer, Canvas> itemAreas = new HashMap<>();
    private int selected;

    /**
     * One line of the menu, and the action that runs when it is chosen.
     *
     * @param startsGroup whether a blank line sets it off from the one above, where there is room
     * @param heading the name of the group that it starts, which stands on its left; or empty
     */
    public record Item(String text, boolean startsGroup, String heading, Runnable action) {
        public Item(String text, boolean startsGroup, Runnable action) {
            this(text, startsGroup, "", action);
        }

        public Item(String text, Runnable action) {
            this(text, /* startsGroup= */ false, action);
        }
    }

    public int selected() {
        return selected;
    }

    public void select(int index) {
        selected = index;
    }

    /** Draws the items, and returns the line below the last one. */
    public int draw(Canvas canvas, List<Item> items) {
        boolean hasRoomForGaps =
                items.size() + items.stream().skip(1).filter(Item::startsGroup).count() <= canvas.height();
        int width = widest(items, Item::text) + 4;
        int left = widest(items, item -> item.heading().isEmpty() ? "" : item.heading() + " ");
        itemAreas.clear();
        int y = 0;
        for (int i = Math.max(0, selected + 1 - canvas.height()); i < items.size() && y < canvas.height(); i++) {
            y += hasRoomForGaps && y > 0 && items.get(i).startsGroup() ? 1 : 0;
            canvas.write(0, y, items.get(i).heading(), StyleRole.FAINT);
            Canvas place = canvas.part(left, y++, width, 1);
            itemAreas.put(i, place);
            StyleRole role = i == selected ? StyleRole.SELECTED : StyleRole.STRONG;
            place.fill(role);
            place.write(
                    1,
                    0,
                    (i == selected ? canvas.look().glyph(Glyph.POINTER) : " ") + " "
                            + items.get(i).text(),
                    role);
            canvas.write(
                    left + width,
                    y - 1,
                    y == canvas.height() && i + 1 < items.size() ? canvas.look().glyph(Glyph.DOWN) : "",
                    StyleRole.ACCENT);
        }
        return y;
    }

    private static int widest(List<Item> items, Function<Item, String> text) {
        return items.stream().map(text).mapToInt(Canvas::widthOf).max().orElse(0);
    }

    /** Returns whether the key was used. */
    public boolean handle(KeyStroke key, List<Item> items) {
        int down = Keys.motion(key).map(Square::row).orElse(0);
        Optional<Integer> clicked = Keys.click(key)
                .flatMap(at -> itemAreas.entrySet().stream()
                        .filter(place -> place.getValue().contains(at))
                        .map(Map.Entry::getKey)
                        .findFirst());
        int wanted = clicked.orElse(selected + down);
        // The arrows go round from one end to the other, but a wheel would then never come to rest.
        selected = Keys.wheel(key) == 0
                ? Math.floorMod(wanted, items.size())
                : Math.max(0, Math.min(wanted, items.size() - 1));
        if (clicked.isPresent() || Keys.is(key, KeyType.Enter)) {
            items.get(selected).action().run();
            return true;
        }
        return down != 0;
    }
}
