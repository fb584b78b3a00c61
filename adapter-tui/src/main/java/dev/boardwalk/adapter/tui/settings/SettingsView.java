package dev.boardwalk.adapter.tui.settings;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The screen on which the user changes the settings, beside a sample board. A change shows at once, and is stored. */
public final class SettingsView implements View {
    private final Appearance appearance;
    private final CurrentSettings settings;
    private final Menu menu = new Menu();

    /** One setting in the menu: its message key, its possible values, and how to read and change it. */
    private record Row<T>(
            String key, List<T> values, Function<Settings, T> get, BiFunction<Settings, T, Settings> set) {
        void cycle(CurrentSettings settings, int steps) {
            T next = values.get(Math.floorMod(values.indexOf(get.apply(settings.get())) + steps, values.size()));
            settings.change(old -> set.apply(old, next));
        }

        String valueKey(Settings settings) {
            Object value = get.apply(settings);
            String name = value instanceof Optional<?> choice
                    ? choice.map(Object::toString).orElse("auto")
                    : String.valueOf(value);
            return "value." + name.toLowerCase(Locale.ROOT);
        }
    }

    private static final List<Row<?>> ROWS = List.of(
            new Row<>("settings.theme", List.of(Settings.Theme.values()), Settings::theme, Settings::withTheme),
            new Row<>(
                    "settings.language",
                    Settings.withAuto(Language.values()),
                    Settings::language,
                    Settings::withLanguage),
            new Row<>("settings.coords", Settings.withAuto(Coords.values()), Settings::coords, Settings::withCoords),
            new Row<>("settings.shading", List.of(false, true), Settings::shading, Settings::withShading),
            new Row<>("settings.bell", List.of(false, true), Settings::bell, Settings::withBell));

    public SettingsView(Appearance appearance, CurrentSettings settings) {
        this.settings = settings;
        this.appearance = appearance;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("settings");
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(new KeyHelp("↑↓", "key.choose"), new KeyHelp("←→ Enter", "key.change"));
    }

    private List<Menu.Item> items() {
        return ROWS.stream()
                .map(row -> {
                    String label = appearance.say(row.key());
                    String text = label
                            + " ".repeat(Math.max(1, 12 - Canvas.widthOf(label)))
                            + appearance.say(row.valueKey(settings.get()));
                    return new Menu.Item(text, () -> row.cycle(settings, 1));
                })
                .toList();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Map<Square, Cell> cells = new HashMap<>(Map.of(
                new Square(0, 1),
                CommonCells.GIVEN,
                new Square(2, 0),
                Cell.QUEEN,
                new Square(3, 3),
                CommonCells.BLOCKED));
        if (settings.get().shading()) {
            IntStream.range(0, 16)
                    .mapToObj(Dimensions.square(4)::squareAt)
                    .filter(square -> !square.equals(new Square(1, 3)) && !square.equals(new Square(3, 2)))
                    .forEach(square -> cells.putIfAbsent(square, CommonCells.ATTACKED));
        }
        Canvas panel = new BoardWidget(SquareNotation.forQueens(4, appearance.coords()), 1)
                .drawBeside(body, Optional.empty(), square -> cells.getOrDefault(square, Cell.EMPTY));
        int y = menu.draw(panel, items());
        panel.paragraph(y + 1, appearance.say(ROWS.get(menu.selected()).key() + ".help"), StyleRole.FAINT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        int steps = Keys.motion(key).map(Square::col).orElse(0);
        if (steps != 0) {
            ROWS.get(menu.selected()).cycle(settings, steps);
        }
        return steps != 0 || menu.handle(key, items());
    }
}
