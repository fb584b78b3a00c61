package dev.boardwalk.adapter.cli.io;

import java.util.Optional;

/** Asks a player for one line at a time. */
public interface PlayerLines extends AutoCloseable {
    /** Signals that the player pressed Ctrl-C at a prompt. */
    final class Interrupted extends Exception {}

    /** Shows the prompt, and returns the answer, or nothing at the end of the input. */
    Optional<String> ask(String prompt) throws Interrupted;

    /** Breaks a text between words so that it fits the player's terminal, if its width is known. */
    default String wrap(String text) {
        return text;
    }

    @Override
    default void close() {}

    /** Returns lines that can be edited if the streams are a terminal that allows it, and otherwise plain ones. */
    static PlayerLines open(Streams streams, Notices notices) {
        boolean atTerminal = streams.inKind() == Streams.Kind.TERMINAL;
        Optional<PlayerLines> edited =
                atTerminal && notices.canRedraw() ? streams.lineEditor().get() : Optional.empty();
        return edited.orElseGet(() -> {
            InputLines lines = new InputLines(streams);
            return prompt -> {
                notices.prompt(prompt);
                Optional<String> line = lines.next();
                if (line.isEmpty() && atTerminal) {
                    notices.noteAtTerminal("");
                }
                return line;
            };
        });
    }
}
