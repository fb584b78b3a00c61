package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Mark;
import java.util.List;

/** A hint, and which of its pages is on the screen. */
record ShownHint(PuzzleHint hint, int pageIndex) {
    PuzzleHint.Page page() {
        return hint.pages().get(pageIndex);
    }

    boolean isOnLastPage() {
        return pageIndex == hint.pages().size() - 1;
    }

    /** After the last page comes the first again. */
    ShownHint turned() {
        return new ShownHint(hint, isOnLastPage() ? 0 : pageIndex + 1);
    }

    List<PuzzlePanel.Remark> remarks() {
        return List.of(
                new PuzzlePanel.Remark(page().text(), hint.mark() == Mark.EMPTY ? StyleRole.BAD : StyleRole.STRONG),
                new PuzzlePanel.Remark(
                        Message.of(
                                isOnLastPage() ? "puzzle.hint-last" : "puzzle.hint-more",
                                pageIndex + 1,
                                hint.pages().size()),
                        StyleRole.FAINT));
    }
}
