package dev.boardwalk.adapter.tui.start;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import jakarta.inject.Inject;
import java.util.function.Consumer;

/** Opens the screen that asks where the knight starts. */
public final class StartChooser {
    private final ScreenHost host;
    private final Appearance appearance;
    private final FindTours findTours;

    @Inject
    public StartChooser(ScreenHost host, Appearance appearance, FindTours findTours) {
        this.host = host;
        this.appearance = appearance;
        this.findTours = findTours;
    }

    /**
     * Asks for a start that has a tour, and passes it to {@code onChosen}. The screen stays open underneath any screen
     * that {@code onChosen} opens.
     *
     * @param text the title and help of the screen that follows, which this screen shows too
     * @param suggested where the cursor begins
     */
    public void open(ScreenText text, Dimensions board, Square suggested, Consumer<Square> onChosen) {
        host.open(new StartView(host, appearance, findTours, text, board, suggested, onChosen));
    }
}
