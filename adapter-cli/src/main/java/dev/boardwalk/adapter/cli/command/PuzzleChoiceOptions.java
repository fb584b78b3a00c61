package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.deduction.Level;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which puzzle is to be generated, as in {@code regions play 9 --level hard} or {@code regions puzzle --daily}. */
final class PuzzleChoiceOptions {
    @Parameters(arity = "0..1", paramLabel = "N")
    @Nullable
    String size;

    @Option(names = "--level", paramLabel = "LEVEL")
    @Nullable
    String level;

    @Option(names = "--daily")
    boolean daily;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD")
    @Nullable
    String date;

    /** What was given, with the defaults for the rest. A daily puzzle has a default level of its own. */
    SizeAndLevel sizeAndLevel(PuzzleType type) {
        if (date != null && !daily) {
            throw new BadInputException("cli.needs", "--date", "--daily");
        }
        Level usual = daily ? type.usualDaily().level() : type.levels().get(0);
        return new SizeAndLevel(
                size == null ? type.usualSize() : OptionValues.size(size, type.sizes()),
                level == null ? usual : OptionValues.choice("--level", level, type.levels()));
    }

    /** Without N and {@code --level}, the day of the week chooses them. */
    Puzzle daily(PuzzleType type, GeneratePuzzles puzzles) {
        return puzzles.daily(
                type,
                Optional.ofNullable(date).map(PuzzleChoiceOptions::parseDate),
                size == null && level == null ? Optional.empty() : Optional.of(sizeAndLevel(type)));
    }

    private static LocalDate parseDate(String text) {
        try {
            return LocalDate.parse(UserInput.normalize(text));
        } catch (DateTimeParseException e) {
            throw new BadInputException("cli.bad-date", new Message.Quote(text));
        }
    }
}
