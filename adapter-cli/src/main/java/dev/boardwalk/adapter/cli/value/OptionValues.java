package dev.boardwalk.adapter.cli.value;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values that picocli cannot convert, because what is allowed depends on the command or on other options. For
 * example, each command has its own largest board. An error names the option that was wrong.
 */
public final class OptionValues {
    private OptionValues() {}

    /** Runs a parser. If it rejects the text, the option's name is added to the error. */
    public static <T> T parseOption(String option, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (BadInputException e) {
            throw new BadInputException("cli.argument", option, e.explanation());
        } catch (BadValueException e) {
            throw new BadInputException(e.about(option));
        }
    }

    public static int size(String text, Limit limit) {
        return parseOption("N", () -> limit.parse(text));
    }

    public static <E extends Enum<E>> E choice(String option, String text, List<E> choices) {
        return parseOption(option, () -> Converters.choice(text, choices));
    }

    public static String oneOf(String option, String text, List<String> names) {
        return parseOption(option, () -> Converters.oneOf(text, names));
    }

    public static OptionalInt optional(@Nullable Integer value) {
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    public static OptionalLong optional(@Nullable Long value) {
        return value == null ? OptionalLong.empty() : OptionalLong.of(value);
    }
}
