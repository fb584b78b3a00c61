package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.ConflictWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Draws a game: the board, and beside it the score, the remarks and the moves. */
final class GamePainter {
    private static final int MOVE_WIDTH = 13;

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

    void paint(Canvas body, Turn turn, Square cursor, Message about) {
        Game game = turn.match().game();
        // The piece in trouble keeps its alarm while the cursor rests on it.
        boolean hideCursor = game.isWon()
                || (game.isStopped()
                        && game.moves().indexOf(cursor) == game.moves().size() - 1);
        board.reveal(cursor);
        Canvas panel = board.drawBeside(
                body,
                hideCursor ? Optional.empty() : Optional.of(cursor),
                GameCells.of(game, context.settings().shading()));
        Score score = game.score();
        panel.write(0, 0, messages.say("game.score", score.points()), StyleRole.ACCENT);
        String tally = game instanceof KnightGame ? "knight-game.tally" : "game.tally";
        int y = panel.paragraph(
                1, messages.say(tally, score.safeMoves(), score.stepsUndone(), score.hints()), StyleRole.FAINT);
        if (game instanceof QueensGame queens && !queens.problem().isEmpty()) {
            y = panel.paragraph(y, "ID " + PuzzleIds.of(queens.problem()), StyleRole.FAINT);
        }
        moves(panel.below(remarks(panel, y + 1, turn, about)), game);
    }

    private int remarks(Canvas panel, int top, Turn turn, Message about) {
        Game game = turn.match().game();
        // The attacks stay on show for as long as they stand.
        Set<Message> remarks = new LinkedHashSet<>(context.useCases().describe().remarks(turn, notation));
        if (game instanceof QueensGame queens) {
            queens.conflicts().forEach(conflict -> remarks.add(ConflictWords.of(conflict)));
        }
        boolean trouble = turn.event() instanceof PlayEvent.Refused || game.isStopped() || game.isDeadEnd();
        int y = top;
        for (Message remark : remarks) {
            y = panel.paragraph(y, messages.say(remark), trouble ? StyleRole.BAD : StyleRole.GOOD);
        }
        if (remarks.isEmpty() && game.moves().isEmpty()) {
            y = panel.paragraph(y, messages.say(about), StyleRole.TEXT);
        }
        return y > top ? y + 1 : y;
    }

    private void moves(Canvas panel, Game game) {
        List<Square> moves = game.moves();
        if (moves.isEmpty()) {
            return;
        }
        panel.write(0, 0, messages.say("game.moves"), StyleRole.STRONG);
        int rows = Math.max(1, panel.height() - 2);
        int skipped = Math.max(0, moves.size() - rows * Math.max(1, panel.width() / MOVE_WIDTH));
        for (int move = skipped; move < moves.size(); move++) {
            int place = move - skipped;
            boolean stopping = move == moves.size() - 1 && game.isStopped();
            String text = String.format(
                    Locale.ROOT, "%2d. %s%s", move + 1, notation.name(moves.get(move)), stopping ? "!" : "");
            panel.write(place / rows * MOVE_WIDTH, 1 + place % rows, text, stopping ? StyleRole.BAD : StyleRole.TEXT);
        }
    }
}
