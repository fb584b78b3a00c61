package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/**
 * The puzzles' boards in a user's file, in order. There is at least one entry. A file may have a million, so they are
 * read one at a time, and not kept.
 *
 * @param isPicture whether the board was read from a picture, so that the user should check it
 */
public record PuzzleFile(Entries entries, boolean isPicture) {
    /** Reads the entries from the first on, each time that it is asked. */
    @FunctionalInterface
    public interface Entries {
        /** Hands over one entry after another, until {@code wantsMore} returns false or there are no more. */
        void read(Predicate<Entry> wantsMore);
    }

    public static PuzzleFile of(List<? extends Entry> entries, boolean isPicture) {
        return new PuzzleFile(
                wantsMore -> {
                    boolean unused = entries.stream().allMatch(wantsMore);
                },
                isPicture);
    }

    /** Returns the first entries, or all of them if there are fewer. */
    public List<Entry> first(int wanted) {
        List<Entry> first = new ArrayList<>();
        entries.read(entry -> first.add(entry) && first.size() < wanted);
        return first;
    }

    public boolean hasSeveral() {
        return first(2).size() > 1;
    }

    public long count() {
        AtomicLong count = new AtomicLong();
        entries.read(entry -> count.incrementAndGet() > 0);
        return count.get();
    }

    /** One board of the file. A damaged one does not keep the others from being read. */
    public sealed interface Entry {
        /** Throws a {@link BadInputException} that says what is wrong with a damaged board. */
        default Intact intact() {
            if (this instanceof Damaged damaged) {
                throw new BadInputException(damaged.why());
            }
            return (Intact) this;
        }
    }

    /**
     * A board that could be read.
     *
     * @param statesVariant whether the file says how many stars it has
     * @param marks the queens and crosses that a player had put on it
     */
    public record Intact(PuzzleBoard board, boolean statesVariant, Marks marks) implements Entry {
        public Intact(PuzzleBoard board, boolean statesVariant) {
            this(board, statesVariant, Marks.NONE);
        }
    }

    public record Damaged(Message why) implements Entry {}
}
