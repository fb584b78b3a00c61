package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.ProgressWords;
import java.time.Duration;

/** Draws the progress of a count as a bar on the terminal, once the count has lasted a second. */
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
        int filled = (int) (WIDTH * progress.done() / progress.total());
        String bar = (unicode ? "█" : "#").repeat(filled) + (unicode ? "░" : "-").repeat(WIDTH - filled);
        notices.redraw(bar + " " + messages.say(ProgressWords.of(progress)));
    }
}
