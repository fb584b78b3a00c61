package dev.boardwalk.adapter.cli.io;

import dev.boardwalk.application.model.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;

/** Reads stdin one line at a time. Only the start of a very long line is kept, so no input can fill the memory. */
public final class InputLines {
    private static final int MAX_LINE_LENGTH = 1000;

    private final Reader reader;

    public InputLines(Streams streams) {
        reader = new BufferedReader(new InputStreamReader(streams.in(), Streams.usable(streams.inCharset())));
    }

    /** Returns the next line, or nothing at the end of the input. */
    public Optional<String> next() {
        StringBuilder line = new StringBuilder();
        try {
            for (int character = reader.read(); character != '\n'; character = reader.read()) {
                if (character < 0) {
                    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
                }
                if (line.length() < MAX_LINE_LENGTH) {
                    line.append((char) character);
                } else if (line.length() == MAX_LINE_LENGTH) {
                    // Without the dots, the start of a line that was cut short could be taken for a valid move.
                    line.append("...");
                }
            }
        } catch (IOException e) {
            throw new BadInputException("cli.stdin-unreadable", String.valueOf(e.getMessage()));
        }
        return Optional.of(line.toString());
    }
}
