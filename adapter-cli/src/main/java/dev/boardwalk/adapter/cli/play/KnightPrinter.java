package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shows a knight's game as text: the numbered path, the knight, and the jumps that it can make. */
public final class KnightPrinter implements GamePrinter<KnightGame> {
    @Override
    public Class<KnightGame> handles() {
        return KnightGame.class;
    }

    @Override
    public Message goal(KnightGame game) {
        return Message.of("cli.play.knight");
    }

    @Override
    public Map<Square, BoardPainter.Mark> marks(KnightGame game) {
        Map<Square, BoardPainter.Mark> marks = new HashMap<>();
        game.board().holes().forEach(square -> marks.put(square, BoardPainter.Mark.BLOCKED));
        game.goodMoves().forEach(square -> marks.put(square, BoardPainter.Mark.JUMP));
        marks.put(game.knight(), BoardPainter.Mark.KNIGHT);
        return marks;
    }

    @Override
    public List<Square> path(KnightGame game) {
        return game.path();
    }
}
