package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;

/**
 * The region boards in a user's file, in order. There is at least one entry.
 *
 * @param isPicture whether the board was read from a picture, so that the user should check it
 */
public record RegionFile(List<Entry> entries, boolean isPicture) {
    /** One board of the file. A damaged one does not keep the others from being read. */
    public sealed interface Entry {
        /** Returns the board, or throws a {@link BadInputException} that says what is wrong with it. */
        RegionBoard board();
    }

    public record Intact(RegionBoard board) implements Entry {}

    public record Damaged(Message why) implements Entry {
        @Override
        public RegionBoard board() {
            throw new BadInputException(why);
        }
    }
}
