package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.explain.Commentary;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.PlayEvent;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.scoring.Score;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Draws a queens game: the board with its attacks, and beside it the score, the remarks and the moves. */
final class GamePainter {
    private final Context context;
    private final SquareNotation notation;
    private final Messages messages;
    private final BoardWidget board;

    GamePainter(Context context, SquareNotation notation, BoardWidget board) {
        this.context = context;
        this.notation = notation;
        this.messages = context.messages().naming(notation);
        this.board = board;
    }

    void paint(Canvas body, Playing.Turn turn, Square cursor) {
        Match match = turn.match();
        Map<Square, Cell> cells = cells(match);
        // The attacked queen keeps its alarm while the cursor rests on it.
        boolean hideCursor = match.stage() == Match.Stage.WON
                || match.game().conflicts().stream()
                        .anyMatch(conflict -> conflict.victim().equals(cursor));
        board.reveal(cursor);
        Canvas panel = board.drawBeside(
                body,
                hideCursor ? Optional.empty() : Optional.of(cursor),
                square -> cells.getOrDefault(square, Cell.EMPTY));
        Score score = match.game().score();
        panel.write(0, 0, messages.say("game.score", score.points()), Ink.ACCENT);
        int y = panel.paragraph(
                        1, messages.say("game.tally", score.safeMoves(), score.stepsUndone(), score.hints()), Ink.FAINT)
                + 1;
        y = remarks(panel, y, turn);
        moves(panel.below(y), match.game());
    }

    private Map<Square, Cell> cells(Match match) {
        String queen = context.glyphs(Glyph.QUEEN);
        Map<Square, Cell> cells = new HashMap<>();
        for (Square square : match.game().queens()) {
            cells.put(square, match.stage() == Match.Stage.WON ? Cell.of(queen, Ink.GOOD_SQUARE) : Cell.of(queen));
        }
        for (Conflict conflict : match.game().conflicts()) {
            String line = context.glyphs(
                    switch (conflict.line()) {
                        case ROW -> Glyph.ACROSS;
                        case COLUMN -> Glyph.UPRIGHT;
                        case FALLING_DIAGONAL -> Glyph.FALLING;
                        case RISING_DIAGONAL -> Glyph.RISING;
                    });
            conflict.crossed().forEach(square -> cells.put(square, Cell.of(line, Ink.WARNING_SQUARE)));
            cells.put(conflict.attacker(), Cell.of(queen, Ink.WARNING_SQUARE));
            cells.put(conflict.victim(), Cell.of("!" + queen + "!", Ink.BAD_SQUARE));
        }
        return cells;
    }

    private int remarks(Canvas panel, int top, Playing.Turn turn) {
        // The attacks stay on show for as long as they stand.
        Set<Message> remarks = new LinkedHashSet<>(Commentary.remarks(turn, notation));
        turn.match().game().conflicts().forEach(conflict -> remarks.add(Commentary.of(conflict)));
        boolean trouble = turn.event() instanceof PlayEvent.Refused
                || turn.match().game().isStopped()
                || turn.match().game().isDeadEnd();
        int y = top;
        for (Message remark : remarks) {
            y = panel.paragraph(y, messages.say(remark), trouble ? Ink.BAD : Ink.GOOD);
        }
        if (remarks.isEmpty() && turn.match().game().queens().isEmpty()) {
            y = panel.paragraph(y, messages.say("game.about"), Ink.TEXT);
        }
        return y > top ? y + 1 : y;
    }

    private void moves(Canvas panel, QueensGame game) {
        List<Square> queens = game.queens();
        if (queens.isEmpty()) {
            return;
        }
        panel.write(0, 0, messages.say("game.moves"), Ink.STRONG);
        int rows = Math.max(1, panel.height() - 2);
        int width = 13;
        int skipped = Math.max(0, queens.size() - rows * Math.max(1, panel.width() / width));
        for (int move = skipped; move < queens.size(); move++) {
            int place = move - skipped;
            boolean attacked = move == queens.size() - 1 && game.isStopped();
            String text = String.format(
                    Locale.ROOT, "%2d. %s%s", move + 1, notation.name(queens.get(move)), attacked ? "!" : "");
            panel.write(place / rows * width, 1 + place % rows, text, attacked ? Ink.BAD : Ink.TEXT);
        }
    }
}
