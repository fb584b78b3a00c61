package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes the writers with which the {@code trace} commands print each step of a search, as text, JSON or CSV. */
public final class StepWriters {
    private static final int NUMBER_WIDTH = 6;
    private static final int MAX_ACTION_LENGTH = 9;

    private StepWriters() {}

    /** Returns a writer that prints a line for each step, with its number, depth, action and reason. */
    public static Consumer<Step> text(Output out, Messages messages) {
        Map<StepKind, String> actions = new EnumMap<>(StepKind.class);
        return step -> {
            String action =
                    actions.computeIfAbsent(step.kind(), kind -> messages.say("cli.action." + actionName(step)));
            out.spaces(NUMBER_WIDTH - Output.digits(step.number())).number(step.number());
            out.spaces(Math.max(1, 4 - Output.digits(step.depth()))).number(step.depth());
            out.spaces(2)
                    .text(action)
                    .spaces(MAX_ACTION_LENGTH + 2 - Output.widthOf(action))
                    .line(messages.say(step.why()));
        };
    }

    public static Consumer<Step> json(Output out) {
        JsonLines json = new JsonLines(out);
        return step -> {
            json.begin().put("step", step.number()).put("action", actionName(step));
            if (step.hasSquare()) {
                json.put("square", step.square());
            }
            json.put("depth", step.depth());
            step.rejection().ifPresent(rejection -> {
                json.putReason(new Reason(rejection.code(), step.why()));
                rejection.attacker().ifPresent(attacker -> json.put("attacker", attacker));
            });
            step.from().ifPresent(from -> json.put("from", from));
            step.standing().ifPresent(after -> {
                json.put("pairs", after.pairs()).put("queens", after.board());
                if (after.meanFitness().isPresent()) {
                    json.put("meanFitness", after.meanFitness());
                }
            });
            json.end();
        };
    }

    /** Writes the header at once. Squares count from 0, as in JSON, and a cell that does not apply is empty. */
    public static Consumer<Step> csv(Output out) {
        out.line("step,action,row,col,depth,reason,fromRow,fromCol,pairs,meanFitness");
        Function<Optional<Square>, String> cells =
                square -> square.map(known -> known.row() + "," + known.col()).orElse(",");
        return step -> out.line(String.join(
                ",",
                Long.toString(step.number()),
                actionName(step),
                cells.apply(Optional.of(step.square()).filter(any -> step.hasSquare())),
                Integer.toString(step.depth()),
                step.rejection().map(Step.Rejection::code).orElse(""),
                cells.apply(step.from()),
                step.standing().map(after -> Long.toString(after.pairs())).orElse(""),
                step.standing()
                        .filter(after -> after.meanFitness().isPresent())
                        .map(after -> JsonLines.decimal(after.meanFitness().getAsDouble()))
                        .orElse("")));
    }

    private static String actionName(Step step) {
        return switch (step.kind()) {
            case PLACE -> "place";
            case REJECT -> "reject";
            case BACKTRACK -> "backtrack";
            case MOVE -> "move";
            case NEW_BOARD -> "new-board";
            case GIVE_UP -> "give-up";
            case FOUND -> "found";
        };
    }
}
