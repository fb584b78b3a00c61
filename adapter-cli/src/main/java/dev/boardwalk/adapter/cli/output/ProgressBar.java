package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.ProgressWords;
import java.time.Duration;

/** Draws progress as a bar on the terminal. That of a count appears once the count has lasted a second. */
public final class ProgressBar {
    private static final int WIDTH = 20;
    private static final Duration DELAY = Duration.ofSeconds(1);

    private final Notices notices;
    private final Messages messages;
    private final boolean unicode;

    public ProgressBar(Notices notices, Messages messages, Streams streams) {
        this.notices = notices;
        this.messages = messages;
        unicode = streams.charset().equals(UTF_8);
    }

    public void show(CountProgress progress) {
        if (!notices.canRedraw() || progress.elapsed().compareTo(DELAY) < 0) {
            return;
        }
        show(progress.share(), ProgressWords.of(progress));
    }

    /** Draws the bar at once, with some words after it. */
    public void show(double share, Message words) {
        if (notices.canRedraw()) {
            int filled = (int) (WIDTH * share);
            notices.redraw((unicode ? "█" : "#").repeat(filled) + (unicode ? "░" : "-").repeat(WIDTH - filled) + " "
                    + messages.say(words));
        }
    }
}
