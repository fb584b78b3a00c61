package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.knight.KnightBoard;
import java.util.HashMap;
import java.util.Map;

/** Shows a knight's game as text: the numbered path, the knight, and the jumps that it can make. */
public final class KnightPrinter implements GamePrinter<KnightBoard> {
    @Override
    public Class<KnightBoard> handles() {
        return KnightBoard.class;
    }

    @Override
    public Message goal(Game game) {
        return Message.of("cli.play.knight");
    }

    @Override
    public void paint(Game game, Output out, SquareNotation notation, Streams streams) {
        Map<Square, BoardPainter.Mark> marks = new HashMap<>();
        game.board().blocked().forEach(square -> marks.put(square, BoardPainter.Mark.BLOCKED));
        game.goodMoves().forEach(square -> marks.put(square, BoardPainter.Mark.JUMP));
        marks.put(KnightBoard.knightOf(game.pieces()), BoardPainter.Mark.KNIGHT);
        new BoardPainter(out, notation, streams)
                .paintWithAxes(square -> marks.getOrDefault(square, BoardPainter.Mark.EMPTY), game.pieces());
    }
}
