package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.screen.MenuEntry;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.util.Optional;

/** A home menu's entry that opens the screen for choosing one kind of puzzle. */
public abstract sealed class PuzzleEntry implements MenuEntry {
    private final PuzzleMenu menu;
    private final PuzzleKind kind;

    private PuzzleEntry(PuzzleMenu menu, PuzzleKind kind) {
        this.menu = menu;
        this.kind = kind;
    }

    public static final class OfQueens extends PuzzleEntry {
        @Inject
        public OfQueens(PuzzleMenu menu) {
            super(menu, PuzzleKind.QUEENS);
        }

        @Override
        public Preview preview() {
            return Previews.queensPuzzle();
        }
    }

    public static final class OfRegions extends PuzzleEntry {
        @Inject
        public OfRegions(PuzzleMenu menu) {
            super(menu, PuzzleKind.REGIONS);
        }

        @Override
        public Preview preview() {
            return Previews.regionPuzzle();
        }
    }

    static ScreenText textOf(PuzzleKind kind) {
        return new ScreenText(kind.title(), Message.of("puzzle.teaser." + kind.code()), kind.rules());
    }

    @Override
    public ScreenText text() {
        return textOf(kind);
    }

    @Override
    public Group group() {
        return Group.PLAY;
    }

    @Override
    public void open(String size) {
        menu.choose(kind, kind.sizes().parse(size), Optional.empty());
    }
}
