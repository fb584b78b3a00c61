package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.search.BacktrackingStepper;
import java.util.Locale;
import java.util.function.Consumer;

/** Writes the steps of a search. */
public final class StepWriters {
    private static final int NUMBER_WIDTH = 6;
    private static final int LONGEST_ACTION = 9;

    private StepWriters() {}

    /** The number, the depth, the action and the reason. */
    public static Consumer<TraceSearch.Step> text(Output out, Messages messages) {
        return step -> {
            String action = name(step);
            out.spaces(NUMBER_WIDTH - Output.digits(step.number())).number(step.number());
            out.spaces(Math.max(1, 4 - Output.digits(step.depth()))).number(step.depth());
            out.spaces(2)
                    .text(action)
                    .spaces(LONGEST_ACTION + 2 - action.length())
                    .line(messages.say(step.why()));
        };
    }

    public static Consumer<TraceSearch.Step> json(Output out) {
        JsonLines json = new JsonLines(out);
        return step -> {
            json.begin()
                    .put("step", step.number())
                    .put("action", name(step))
                    .put("square", step.square())
                    .put("depth", step.depth());
            if (step.action() == BacktrackingStepper.Action.REJECT) {
                json.putReason(step.why());
                step.attack().ifPresent(conflict -> json.put("attacker", conflict.attacker()));
            }
            json.end();
        };
    }

    private static String name(TraceSearch.Step step) {
        return step.action().name().toLowerCase(Locale.ROOT);
    }
}
