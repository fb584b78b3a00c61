package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Celebration;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Draws the body of the game screen in play for points: the board, and beside it the score, remarks on the last turn,
 * and the moves.
 */
final class GamePainter {
    private static final int MOVE_WIDTH = 13;

    private final GameDisplay<?> display;
    private final PlayGame playGame;
    private final SquareNotation notation;
    private final Messages messages;
    private final BoardWidget board;
    private final Consumer<PlayerAction> onAnswer;

    /** {@code onAnswer} is given the answer whose button the player has clicked. */
    GamePainter(
            GameDisplay<?> display,
            PlayGame playGame,
            Messages messages,
            BoardWidget board,
            Consumer<PlayerAction> onAnswer) {
        this.display = display;
        this.playGame = playGame;
        this.notation = board.notation();
        this.messages = messages.withSquareNames(notation);
        this.board = board;
        this.onAnswer = onAnswer;
    }

    /** Draws a game that has not been won. */
    void paint(Canvas body, Turn turn, Square cursor) {
        Match match = turn.match();
        Game game = match.game();
        List<Warning> warnings = playGame.warnings(match);
        // The cursor is hidden on a piece that stopped the game, since it would cover that piece's warning colour.
        boolean hideCursor = game.isStopped()
                && game.marks().pieces().indexOf(cursor)
                        == game.marks().pieces().size() - 1;
        board.reveal(cursor);
        Canvas panel = board.drawBeside(
                body,
                hideCursor ? Optional.empty() : Optional.of(cursor),
                withWarnings(withCrosses(display.cells(game), match), warnings, game));

        Map<Message, StyleRole> remarks = new LinkedHashMap<>();
        playGame.remarks(turn, notation).forEach(remark -> remarks.put(remark, roleOf(turn)));
        display.problems(game).forEach(problem -> remarks.put(problem, StyleRole.BAD));
        warnings.forEach(warning -> remarks.put(warning.text(), StyleRole.BAD));
        if (remarks.isEmpty() && game.marks().pieces().isEmpty()) {
            remarks.put(display.text(match.kind()).about(), StyleRole.TEXT);
        }
        Canvas rest = drawRemarks(drawScore(panel, match), remarks);
        drawMoves(rest.below(AnswerButtons.draw(rest, match, messages, onAnswer)), game);
    }

    void paintWin(Canvas body, Match match, Celebration celebration) {
        Game game = match.game();
        Canvas panel = board.drawBeside(body, Optional.empty(), celebration.over(display.cells(game)));
        long points = match.score().points();
        long perfect = match.score().withoutPenalties().points();
        Canvas rest = drawScore(Celebration.drawResult(panel, messages.say("game.won"), Long.toString(points)), match);
        Map<Message, StyleRole> verdict = points == perfect
                ? Map.of(Message.of("game.perfect"), StyleRole.GOOD)
                : Map.of(Message.of("game.short-of-perfect", perfect), StyleRole.TEXT);
        drawMoves(drawRemarks(rest, verdict), game);
    }

    /** A cross shows on any square that has no piece, number or other mark. */
    private static Function<Square, Cell> withCrosses(Function<Square, Cell> cells, Match match) {
        return square -> {
            Cell cell = cells.apply(square);
            boolean isFree = cell.number().isEmpty() && cell.glyph().orElse(Glyph.TARGET) == Glyph.TARGET;
            return isFree && match.game().marks().crosses().contains(square) ? cell.withGlyph(Glyph.ATTACKED) : cell;
        };
    }

    /** A square that can be played now keeps its own mark. */
    private static Function<Square, Cell> withWarnings(
            Function<Square, Cell> cells, List<Warning> warnings, Game game) {
        Set<Square> marked =
                warnings.stream().flatMap(warning -> warning.squares().stream()).collect(Collectors.toSet());
        return square -> marked.contains(square) && !game.goodMoves().contains(square)
                ? Cell.of(Glyph.ATTACKED).withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!")
                : cells.apply(square);
    }

    /** Only a hint that names a square is good news. An undo is neither good nor bad. */
    private static StyleRole roleOf(Turn turn) {
        Game game = turn.match().game();
        if (turn.event() instanceof PlayEvent.Hinted hinted) {
            return hinted.focus().isPresent() ? StyleRole.GOOD : StyleRole.BAD;
        }
        boolean isTrouble = turn.event() instanceof PlayEvent.Refused || game.isStopped() || game.isDeadEnd();
        return isTrouble ? StyleRole.BAD : StyleRole.TEXT;
    }

    /** Draws the score and how it is made up, and returns the area for the next section. */
    private Canvas drawScore(Canvas panel, Match match) {
        panel.write(0, 0, messages.say("game.score", match.score().points()), StyleRole.ACCENT);
        int y = 1;
        for (Message fact : display.facts(match.game(), match.score())) {
            y = panel.paragraph(y, messages.say(fact), StyleRole.FAINT);
        }
        return panel.below(y + 1);
    }

    /** Draws the remarks, and returns the area for the next section. */
    private Canvas drawRemarks(Canvas panel, Map<Message, StyleRole> remarks) {
        int y = 0;
        for (Map.Entry<Message, StyleRole> remark : remarks.entrySet()) {
            y = panel.paragraph(y, messages.say(remark.getKey()), remark.getValue());
        }
        return panel.below(remarks.isEmpty() ? 0 : y + 1);
    }

    private void drawMoves(Canvas panel, Game game) {
        List<Square> moves = game.marks().pieces();
        if (moves.isEmpty()) {
            return;
        }
        panel.write(0, 0, messages.say("game.moves"), StyleRole.STRONG);
        int rows = Math.max(1, panel.height() - 2);
        int skipped = Math.max(0, moves.size() - rows * Math.max(1, panel.width() / MOVE_WIDTH));
        for (int move = skipped; move < moves.size(); move++) {
            int place = move - skipped;
            boolean stoppedTheGame = move == moves.size() - 1 && game.isStopped();
            String text = String.format(
                    Locale.ROOT,
                    "%2d. %s%s",
                    move + display.firstMoveNumber(),
                    notation.name(moves.get(move)),
                    stoppedTheGame ? "!" : "");
            panel.write(
                    place / rows * MOVE_WIDTH, 1 + place % rows, text, stoppedTheGame ? StyleRole.BAD : StyleRole.TEXT);
        }
    }
}
