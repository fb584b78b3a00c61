package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.text.Message;
import java.time.Duration;

/** Describes a count's progress as a message: the share that is done, and the time left or else the time so far. */
public final class ProgressWords {
    private static final long DAYS_PER_YEAR = 365;

    private ProgressWords() {}

    public static Message of(CountProgress progress) {
        Message time = progress.left().isPresent()
                ? Message.of("progress.left", inWords(progress.left().get()))
                : Message.of("progress.elapsed", inWords(progress.elapsed()));
        return Message.of(
                "progress.line", Math.floor(1000 * progress.share()) / 10, progress.done(), progress.total(), time);
    }

    private static Message inWords(Duration duration) {
        if (duration.toDays() >= 2 * DAYS_PER_YEAR) {
            return Message.of("span.years", duration.toDays() / DAYS_PER_YEAR);
        }
        if (duration.toDays() > 0) {
            return Message.of("span.days", duration.toDays(), duration.toHoursPart());
        }
        if (duration.toHours() > 0) {
            return Message.of("span.hours", duration.toHours(), duration.toMinutesPart());
        }
        return duration.toMinutes() > 0
                ? Message.of("span.minutes", duration.toMinutes(), duration.toSecondsPart())
                : Message.of("span.seconds", Math.max(1, duration.toSeconds()));
    }
}
