package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.records.BestTime;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.application.text.explain.TimeLines;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.GameBoard;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the text beside a puzzle: the clock, the best time, and whatever the player needs to hear now. */
record PuzzlePanel(Canvas panel, Messages messages) {
    private static final int MOST_CLASHES_TOLD = 2;

    /** A sentence, and the style that says whether it is good news. */
    record Remark(Message text, StyleRole role) {}

    void draw(Match match, PuzzleRecords records, List<Remark> remarks) {
        Timing current = match.timing();
        Puzzle puzzle = current.puzzle();
        int x = panel.write(0, 0, TimeLines.clock(current.elapsed()), StyleRole.ACCENT);
        panel.write(
                x + 2,
                0,
                messages.say(
                        "puzzle.queens",
                        match.game().pieces().size(),
                        puzzle.board().piecesNeeded()),
                StyleRole.TEXT);
        Optional<BestTime> best = puzzle.level()
                .flatMap(level ->
                        records.timeOf(puzzle.type(), level, puzzle.board().size(), current.hinted()));
        int y = 1;
        if (best.isPresent()) {
            y = panel.paragraph(y, messages.say(TimeLines.best(best.get())), StyleRole.FAINT);
        }
        y = drawRemarks(y, remarks);
        // An ID that is broken over lines cannot be copied by hand.
        String id = messages.say("puzzle.id", puzzle.id());
        panel.write(
                0,
                y + 1,
                Canvas.widthOf(id) <= panel.width() ? id : match.isOver() ? "" : messages.say("puzzle.id-too-long"),
                StyleRole.FAINT);
    }

    /** Where the room is short, the blank lines between the remarks go first, and then the earliest remarks. */
    private int drawRemarks(int top, List<Remark> remarks) {
        int lines = remarks.stream()
                .mapToInt(remark -> panel.wrap(messages.say(remark.text())).size())
                .sum();
        if (top + 1 + lines > panel.height() && remarks.size() > 2) {
            return drawRemarks(top, remarks.subList(1, remarks.size()));
        }
        int gap = top + lines + remarks.size() <= panel.height() ? 1 : 0;
        int y = top + 1;
        for (Remark remark : remarks) {
            y = panel.paragraph(y, messages.say(remark.text()), remark.role()) + gap;
        }
        return y - gap;
    }

    /** Returns why the latest mark was refused and which queens clash. If nothing is wrong, it returns the rules, and any lesson. */
    static List<Remark> problemsOrRules(Match match, Optional<Message> refusal) {
        GameBoard board = match.game().board();
        List<Square> queens = Stream.concat(
                        board.given().stream(), match.game().marks().inReadingOrder().pieces().stream())
                .toList();
        List<Remark> problems = Stream.concat(
                        refusal.stream(),
                        board.clashes(queens).stream()
                                .limit(MOST_CLASHES_TOLD)
                                .map(clash -> ClashWords.brokenRule(board, clash)))
                .map(text -> new Remark(text, StyleRole.BAD))
                .toList();
        Puzzle puzzle = match.timing().puzzle();
        return problems.isEmpty()
                ? Stream.concat(
                                Stream.of(new Remark(puzzle.type().rules(), StyleRole.TEXT)),
                                puzzle.lesson().stream().map(lesson -> new Remark(lesson, StyleRole.STRONG)))
                        .toList()
                : problems;
    }
}
