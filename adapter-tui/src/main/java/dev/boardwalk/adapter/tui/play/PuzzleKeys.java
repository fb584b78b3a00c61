package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.KeyHelp;
import java.util.List;
import java.util.stream.Stream;

/** Lists the keys of the puzzle screen for its footer and its help, the most useful first. */
final class PuzzleKeys {
    static final List<KeyHelp> WHEN_SOLVED = List.of(new KeyHelp("n", "key.another"), new KeyHelp("y", "key.share"));
    static final List<KeyHelp> WHEN_SOLVED_IN_PACK =
            List.of(new KeyHelp("n", "key.next-in-pack"), new KeyHelp("y", "key.copy"));
    static final List<KeyHelp> WHEN_PAUSED = List.of(new KeyHelp("p", "key.go-on"), new KeyHelp("y", "key.copy"));

    static final List<KeyHelp> IN_PLAY = List.of(
            new KeyHelp("Enter", "key.queen"),
            new KeyHelp("x", "key.cross"),
            new KeyHelp("!", "key.free-hint"),
            new KeyHelp("u", "key.free-undo"),
            new KeyHelp("r", "key.redo"),
            new KeyHelp("p", "key.pause-puzzle"),
            new KeyHelp("s", "key.auto-cross"),
            new KeyHelp("y", "key.copy"),
            new KeyHelp("Space", "key.cycle"),
            new KeyHelp("^N", "key.another"),
            new KeyHelp("^R", "key.clear"),
            new KeyHelp("←↓↑→", "key.move"),
            new KeyHelp("0-9 a-z", "key.type"));

    static final List<KeyHelp> WITH_HINT = Stream.concat(
                    Stream.of(new KeyHelp("Tab", "key.apply-hint")), IN_PLAY.stream())
            .toList();

    private PuzzleKeys() {}
}
