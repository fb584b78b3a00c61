package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Makes puzzles that have exactly one solution. */
public interface GeneratePuzzles {

    /** Passes on up to the requested number of different puzzles, and returns false if the time ran out first. */
    boolean make(Request request, Consumer<Puzzle> puzzles);

    /**
     * The puzzle of a day by the user's calendar. It is the same for everyone who has this version. A day that is yet to come causes a {@link BadInputException}.
     *
     * @param day the day, unless it is today
     * @param chosen the size and level, unless they are those of that day of the week
     */
    Puzzle daily(PuzzleType type, Optional<LocalDate> day, Optional<SizeAndLevel> chosen);

    /** A puzzle of a pack. It is the same for everyone who has this version. */
    Puzzle ofPack(PuzzleType type, PackPlace place);

    record Request(PuzzleType type, int size, Level level, int count, OptionalLong seed, Optional<Duration> timeout) {}
}
