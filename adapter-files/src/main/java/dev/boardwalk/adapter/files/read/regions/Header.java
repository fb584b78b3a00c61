package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Marks;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line {@code 10 10 2} before a board, which gives its rows, its columns and its stars. The whole board may follow in one word. */
final class Header {
    private static final Pattern NUMBERS =
            Pattern.compile("\"?(\\d\\d?)[\\s,;\"]+(\\d\\d?)[\\s,;\"]+(\\d)(?:[\\s,;\"]*$|[\\s,;\"]+\\w{28})");

    private Header() {}

    static boolean isOne(String line) {
        return NUMBERS.matcher(line).lookingAt();
    }

    /** Returns the grid's board, with the stars that the line states if it is a header. */
    static PuzzleFile.Entry apply(
            String line, LabelledGrid grid, Marks marks, Function<Message, BadInputException> locate) {
        Matcher header = NUMBERS.matcher(line);
        if (!header.lookingAt()) {
            return grid.toEntry(marks, locate);
        }
        int rows = Integer.parseInt(header.group(1));
        int cols = Integer.parseInt(header.group(2));
        int size = grid.width();
        if (rows == size && cols == size) {
            return grid.withStars(Optional.of(header.group(3))).toEntry(marks, locate);
        }
        // Three other numbers may be a date.
        return grid.isSound() && (rows == cols || rows == size || cols == size)
                ? new PuzzleFile.Damaged(locate.apply(Message.of("regions.other-header", rows, cols, size))
                        .explanation())
                : grid.toEntry(marks, locate);
    }
}
