package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import java.util.List;

/**
 * The report on a file that gets no verdict.
 *
 * @param lines how each line that was read was taken, if that was asked for
 */
public record UnreadFile(String file, Message why, Cause cause, List<ExplainedLine> lines) implements FileReport {
    /** Why a file gets no verdict. */
    public enum Cause {
        /** It holds no answer, as source code or a picture does not. */
        NO_ANSWER,
        /** It could be read, but not with confidence. */
        UNSURE,
        /** It may hold answers, but it is damaged or past a limit. */
        UNREADABLE,
        /** The memory ran out. */
        MACHINE_FAILED
    }

    /** The reason that scripts see, which has the same code for every cause. */
    public Reason reason() {
        return new Reason("unreadable", why);
    }
}
