package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.puzzle.BestTime;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.application.text.explain.TimeLines;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the text beside a puzzle: the clock, the best time, and whatever the player needs to hear now. */
record PuzzlePanel(Canvas panel, Messages messages) {
    private static final int MOST_CLASHES_TOLD = 2;

    /** A sentence, and the style that says whether it is good news. */
    record Remark(Message text, StyleRole role) {}

    void draw(PuzzleInPlay current, PuzzleRecords records, List<Remark> remarks) {
        Puzzle puzzle = current.puzzle();
        int x = panel.write(0, 0, TimeLines.clock(current.elapsed()), StyleRole.ACCENT);
        panel.write(
                x + 2,
                0,
                messages.say(
                        "puzzle.queens",
                        current.play().queens().size(),
                        puzzle.board().size()),
                StyleRole.TEXT);
        Optional<BestTime> best = puzzle.level()
                .flatMap(level ->
                        records.timeOf(puzzle.kind(), level, puzzle.board().size(), current.hinted()));
        int y = 1;
        if (best.isPresent()) {
            y = panel.paragraph(y, messages.say(describe(best.get())), StyleRole.FAINT);
        }
        for (Remark remark : remarks) {
            y = panel.paragraph(y + 1, messages.say(remark.text()), remark.role());
        }
        // Half an ID is of no use, so it is left out where it does not fit.
        String id = messages.say("puzzle.id", puzzle.id());
        if (y + 1 + panel.wrap(id).size() <= panel.height()) {
            panel.paragraph(y + 1, id, StyleRole.FAINT);
        }
    }

    /** Returns why the latest mark was refused and which queens clash. If nothing is wrong, it returns the rules. */
    static List<Remark> problemsOrRules(PuzzleInPlay current, Optional<Message> refusal) {
        List<Remark> problems = Stream.concat(
                        refusal.stream(),
                        current.play().clashes().stream()
                                .limit(MOST_CLASHES_TOLD)
                                .map(DeductionWords::of))
                .map(text -> new Remark(text, StyleRole.BAD))
                .toList();
        return problems.isEmpty() ? List.of(new Remark(current.puzzle().kind().rules(), StyleRole.TEXT)) : problems;
    }

    static Message describe(BestTime time) {
        return Message.of(
                time.hinted() ? "puzzle.best-hinted" : "puzzle.best", TimeLines.clock(time.best()), time.solved());
    }
}
