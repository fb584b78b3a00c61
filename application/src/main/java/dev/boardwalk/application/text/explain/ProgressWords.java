package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.text.Message;
import java.time.Duration;

/** The words for how a count is going. */
public final class ProgressWords {
    private static final long DAYS_A_YEAR = 365;

    private ProgressWords() {}

    public static Message of(CountProgress progress) {
        Message time = progress.left().isPresent()
                ? Message.of("progress.left", span(progress.left().get()))
                : Message.of("progress.elapsed", span(progress.elapsed()));
        return Message.of(
                "progress.line",
                Math.floor(1000.0 * progress.done() / progress.total()) / 10,
                progress.done(),
                progress.total(),
                time);
    }

    private static Message span(Duration span) {
        if (span.toDays() >= 2 * DAYS_A_YEAR) {
            return Message.of("span.years", span.toDays() / DAYS_A_YEAR);
        }
        if (span.toDays() > 0) {
            return Message.of("span.days", span.toDays(), span.toHoursPart());
        }
        if (span.toHours() > 0) {
            return Message.of("span.hours", span.toHours(), span.toMinutesPart());
        }
        return span.toMinutes() > 0
                ? Message.of("span.minutes", span.toMinutes(), span.toSecondsPart())
                : Message.of("span.seconds", Math.max(1, span.toSeconds()));
    }
}
