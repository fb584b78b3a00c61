package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hint in a timed puzzle, and which of its pages is on the screen. Each page is a sentence that gives more away than
 * the one before, and asking for a hint again turns the page.
 */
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

    /** The earlier steps of a supposition stay above the latest. The first page only says where to look. */
    List<PuzzlePanel.Remark> remarks(PuzzleBoard board) {
        List<PuzzlePanel.Remark> remarks = new ArrayList<>();
        IntStream.range(1, pageIndex)
                .forEach(earlier -> remarks.add(
                        new PuzzlePanel.Remark(hint.pages().get(earlier).text(), StyleRole.TEXT)));
        remarks.add(
                new PuzzlePanel.Remark(page().text(), hint.mark() == Mark.EMPTY ? StyleRole.BAD : StyleRole.STRONG));
        // That a queen rules out her whole region is easily forgotten, and cannot be seen from the square's place.
        if (pageIndex == 1
                && hint.mark() == Mark.CROSS
                && page().units().size() == 1
                && isOnLastPage()
                && !board.regions().isEmpty()
                && board.piecesNeeded() == board.size()) {
            remarks.add(new PuzzlePanel.Remark(Message.of("puzzle.hint-reach"), StyleRole.FAINT));
        }
        remarks.add(new PuzzlePanel.Remark(
                Message.of(
                        isOnLastPage() ? "puzzle.hint-last" : "puzzle.hint-more",
                        pageIndex + 1,
                        hint.pages().size()),
                StyleRole.FAINT));
        return remarks;
    }
}
