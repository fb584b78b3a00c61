package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.text.Messages;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Draws the answers to a stopped game's questions as buttons, so that they can be given with the mouse. A game for
 * points stops after a clash or at a dead end. It then asks whether to undo, and how many steps.
 */
final class AnswerButtons {
    private AnswerButtons() {}

    /** Draws the buttons, wrapping as needed, and returns the line at which the next section can begin. */
    static int draw(Canvas panel, Match match, Messages messages, Consumer<PlayerAction> onClick) {
        Map<String, PlayerAction> answers = new LinkedHashMap<>();
        if (match.stage() == Match.Stage.ASKING_UNDO) {
            answers.put(messages.say("game.yes"), new PlayerAction.Reply(true));
            answers.put(messages.say("game.no"), new PlayerAction.Reply(false));
        } else if (match.stage() == Match.Stage.ASKING_STEPS) {
            IntStream.rangeClosed(1, match.game().history().size())
                    .forEach(steps -> answers.put(Integer.toString(steps), new PlayerAction.Undo(steps)));
        }
        int x = 0;
        int y = 0;
        for (Map.Entry<String, PlayerAction> answer : answers.entrySet()) {
            String text = " " + answer.getKey() + " ";
            if (x > 0 && x + Canvas.widthOf(text) > panel.width()) {
                x = 0;
                y++;
            }
            x = 1 + panel.button(x, y, text, StyleRole.BAR_KEY, () -> onClick.accept(answer.getValue()));
        }
        return answers.isEmpty() ? 0 : y + 2;
    }
}
