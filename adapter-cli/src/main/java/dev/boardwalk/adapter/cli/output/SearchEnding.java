package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.search.Outcome;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Translates the outcome of a search for one solution or tour into what the command line reports: a word for JSON, an
 * exit code and, if nothing was found, a reason.
 *
 * @param result the value of {@code result} in JSON
 * @param reason why there is no answer, unless there is one
 */
public record SearchEnding(String result, ExitCode exit, Optional<Reason> reason) {
    public static final SearchEnding FOUND = new SearchEnding("found", ExitCode.DONE, Optional.empty());
    public static final SearchEnding GAVE_UP = gaveUp(Reason.of("timeout", "gave-up.timeout"));

    public static SearchEnding gaveUp(Reason reason) {
        return new SearchEnding("gave-up", ExitCode.GAVE_UP, Optional.of(reason));
    }

    public static SearchEnding impossible(Reason reason) {
        return new SearchEnding("impossible", ExitCode.NO, Optional.of(reason));
    }

    /** The ending for a board of a file that cannot be read. */
    public static SearchEnding unreadable(Message why) {
        return new SearchEnding("unreadable", ExitCode.BAD_INPUT, Optional.of(new Reason("bad-board", why)));
    }

    public static <T, R> SearchEnding of(Outcome<T, R> outcome, Function<R, Reason> explain) {
        if (outcome instanceof Outcome.Impossible<T, R> impossible) {
            return impossible(explain.apply(impossible.reason()));
        }
        return outcome instanceof Outcome.GaveUp ? GAVE_UP : FOUND;
    }

    public SearchEnding reworded(UnaryOperator<Message> change) {
        return new SearchEnding(result, exit, reason.map(old -> new Reason(old.code(), change.apply(old.message()))));
    }

    JsonLines putInto(JsonLines json) {
        json.put("result", result);
        reason.ifPresent(json::putReason);
        return json;
    }

    /** Writes a line of JSON that holds nothing but this ending. */
    public void writeJson(Output out) {
        putInto(new JsonLines(out).begin()).end();
    }
}
