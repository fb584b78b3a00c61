package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.HashMap;
import java.util.Map;

/** Shows a queens game as text: its queens, its blocked squares, and the queens that attack each other. */
public final class QueensPrinter implements GamePrinter<QueensGame> {
    @Override
    public Class<QueensGame> handles() {
        return QueensGame.class;
    }

    @Override
    public Message goal(QueensGame game) {
        return Message.of("cli.play.queens", game.size());
    }

    @Override
    public Map<Square, BoardPainter.Mark> marks(QueensGame game) {
        Map<Square, BoardPainter.Mark> marks = new HashMap<>();
        game.problem().blocked().forEach(square -> marks.put(square, BoardPainter.Mark.BLOCKED));
        game.queens().forEach(queen -> marks.put(queen, BoardPainter.Mark.QUEEN));
        for (Conflict conflict : game.conflicts()) {
            marks.put(conflict.attacker(), BoardPainter.Mark.ATTACKER);
            marks.put(conflict.victim(), BoardPainter.Mark.ATTACKED);
        }
        return marks;
    }
}
