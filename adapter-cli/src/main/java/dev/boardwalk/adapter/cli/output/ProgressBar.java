package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import java.time.Duration;

/** Shows on a terminal how a count is going, once it has lasted a second. */
public final class ProgressBar {
    private static final int WIDTH = 20;
    private static final Duration DELAY = Duration.ofSeconds(1);
    private static final long DAYS_A_YEAR = 365;

    private final Notices notices;
    private final Messages messages;
    private final boolean unicode;

    public ProgressBar(Notices notices, Messages messages, Streams streams) {
        this.notices = notices;
        this.messages = messages;
        unicode = streams.charset().equals(UTF_8);
    }

    public void show(Counting.Progress progress) {
        if (!notices.canRedraw() || progress.elapsed().compareTo(DELAY) < 0) {
            return;
        }
        int full = (int) (WIDTH * progress.done() / progress.total());
        String bar = (unicode ? "█" : "#").repeat(full) + (unicode ? "░" : "-").repeat(WIDTH - full);
        Message time = progress.left().isPresent()
                ? Message.of("cli.progress.left", span(progress.left().get()))
                : Message.of("cli.progress.elapsed", span(progress.elapsed()));
        notices.redraw(messages.say(
                "cli.progress",
                bar,
                Math.floor(1000.0 * progress.done() / progress.total()) / 10,
                progress.done(),
                progress.total(),
                time));
    }

    private static Message span(Duration span) {
        if (span.toDays() >= 2 * DAYS_A_YEAR) {
            return Message.of("cli.span.years", span.toDays() / DAYS_A_YEAR);
        }
        if (span.toDays() > 0) {
            return Message.of("cli.span.days", span.toDays(), span.toHoursPart());
        }
        if (span.toHours() > 0) {
            return Message.of("cli.span.hours", span.toHours(), span.toMinutesPart());
        }
        return span.toMinutes() > 0
                ? Message.of("cli.span.minutes", span.toMinutes(), span.toSecondsPart())
                : Message.of("cli.span.seconds", Math.max(1, span.toSeconds()));
    }
}
