package dev.boardwalk.adapter.cli.command;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.Puzzle;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the values of options. Picocli's own conversions would complain in English only. */
public final class OptionValues {
    /** Thirty years: longer is as good as for ever, and would overflow a count of nanoseconds. */
    private static final double LONGEST_SECONDS = 1e9;

    private OptionValues() {}

    /** Runs a reader, and names the argument in its complaint. */
    static <T> T named(String argument, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInputException e) {
            throw new BadInputException("cli.argument", argument, e.explanation());
        }
    }

    static int size(String text, Limit limit) {
        return named("N", () -> limit.parse(text));
    }

    static long number(String option, String text, long min, long max) {
        OptionalLong value = UserInput.wholeNumber(text);
        if (value.isEmpty() || value.getAsLong() < min || value.getAsLong() > max) {
            Message.Quote quote = new Message.Quote(text);
            throw max == Long.MAX_VALUE
                    ? new BadInputException("cli.number-from", option, quote, min)
                    : new BadInputException("cli.number-between", option, quote, min, max);
        }
        return value.getAsLong();
    }

    static OptionalInt threads(@Nullable String text) {
        return optional("--threads", text, Limit.THREADS);
    }

    static OptionalInt optional(String option, @Nullable String text, Limit limit) {
        return text == null ? OptionalInt.empty() : OptionalInt.of(named(option, () -> limit.parse(text)));
    }

    static Optional<Puzzle> puzzle(@Nullable String id, OpenBoards boards) {
        return id == null ? Optional.empty() : Optional.of(named("--puzzle", () -> boards.puzzle(id)));
    }

    static OptionalLong seed(@Nullable String text) {
        try {
            return text == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(UserInput.normalize(text)));
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "cli.number-between",
                    "--seed",
                    new Message.Quote(requireNonNull(text)),
                    Long.MIN_VALUE,
                    Long.MAX_VALUE);
        }
    }

    static Duration seconds(String option, String text) {
        String tidy = UserInput.normalize(text);
        double seconds = tidy.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(tidy) : 0;
        if (seconds <= 0) {
            throw new BadInputException("cli.seconds", option, new Message.Quote(text));
        }
        return Duration.ofNanos((long) Math.ceil(Math.min(seconds, LONGEST_SECONDS) * 1e9));
    }

    public static <E extends Enum<E>> E choice(String option, String text, List<E> choices) {
        List<String> names = new ArrayList<>();
        for (E choice : choices) {
            names.add(choice.name().toLowerCase(Locale.ROOT));
        }
        return choices.get(names.indexOf(oneOf(option, text, names)));
    }

    /** The name that the text spells, in any case. */
    static String oneOf(String option, String text, List<String> names) {
        String name = UserInput.normalize(text);
        if (!names.contains(name)) {
            throw new BadInputException("cli.choice", option, new Message.Quote(text), String.join(", ", names));
        }
        return name;
    }
}
