package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.domain.board.Square;
import java.util.Locale;
import java.util.Optional;

/** Writes a game as JSON for programs, with one line for each event, such as a move or an undo. */
public final class JsonGameWriter implements GameWriter {
    private final JsonLines json;

    private final Optional<Square> randomStart;

    /** {@code randomStart} is the first square, if the player did not choose it. It is written as the first event. */
    public JsonGameWriter(Output out, Optional<Square> randomStart) {
        this.randomStart = randomStart;
        json = new JsonLines(out);
    }

    @Override
    public void opening(Match match) {
        // Nothing else is written before the first move, so that each line answers one line of input.
        randomStart.ifPresent(start -> turn(new Turn(match, new PlayEvent.Placed(start))));
    }

    @Override
    public void turn(Turn turn) {
        PlayEvent event = turn.event();
        Match match = turn.match();
        if (event instanceof PlayEvent.Placed placed) {
            begin("placed", match)
                    .put("square", placed.square())
                    .put("stuck", match.game().isDeadEnd())
                    .end();
        } else if (event instanceof PlayEvent.Attacked attacked) {
            begin("conflict", match)
                    .put("square", attacked.square())
                    .put(
                            "attackers",
                            attacked.attacks().stream()
                                    .map(PlayEvent.Attack::attacker)
                                    .toList())
                    .end();
        } else if (event instanceof PlayEvent.Undone undone) {
            begin("undone", match).put("steps", undone.steps()).end();
        } else if (event instanceof PlayEvent.Refused refused) {
            begin("refused", match).putReason(refused.reason()).end();
        } else if (event instanceof PlayEvent.Hinted hinted) {
            begin("hint", match);
            hinted.focus().ifPresent(square -> json.put("square", square));
            hinted.stepsToUndo().ifPresent(steps -> json.put("steps", steps));
            json.putReason(hinted.reason());
            if (!hinted.reasoning().isEmpty()) {
                json.putDeductions("deductions", hinted.reasoning());
            }
            json.end();
        }
    }

    @Override
    public void ending(Match match) {
        json.begin()
                .put("event", "end")
                .put("result", match.stage().name().toLowerCase(Locale.ROOT))
                .put("score", match.score().points())
                .end();
    }

    private JsonLines begin(String event, Match match) {
        return json.begin().put("event", event).put("score", match.score().points());
    }
}
