package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.text.explain.Commentary;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.queens.Conflict;
import java.util.Locale;

/** A game for programs: one event a line. */
public final class JsonGameWriter implements GameWriter {
    private final JsonLines json;

    private final boolean tellStart;

    public JsonGameWriter(Output out, boolean tellStart) {
        this.tellStart = tellStart;
        json = new JsonLines(out);
    }

    @Override
    public void opening(Match match) {
        // Otherwise a program knows how its game opens, and the first line answers its first move.
        if (tellStart && match.game() instanceof KnightGame knight) {
            turn(new Turn(match, new PlayEvent.Placed(knight.start())));
        }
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
                            attacked.conflicts().stream()
                                    .map(Conflict::attacker)
                                    .toList())
                    .end();
        } else if (event instanceof PlayEvent.Undone undone) {
            begin("undone", match).put("steps", undone.steps()).end();
        } else if (event instanceof PlayEvent.Refused refused) {
            begin("refused", match).putReason(refused.reason()).end();
        } else if (event instanceof PlayEvent.Hinted hinted) {
            begin("hint", match);
            hinted.hint().target().ifPresent(square -> json.put("square", square));
            if (hinted.hint() instanceof Hint.TakeBack takeBack) {
                json.put("steps", takeBack.steps());
            }
            json.putReason(Commentary.of(hinted.hint())).end();
        }
    }

    @Override
    public void ending(Match match) {
        json.begin()
                .put("event", "end")
                .put("result", match.stage().name().toLowerCase(Locale.ROOT))
                .put("score", match.score())
                .end();
    }

    private JsonLines begin(String event, Match match) {
        return json.begin().put("event", event).put("score", match.score());
    }
}
