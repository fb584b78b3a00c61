package dev.boardwalk.adapter.cli.value;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;

/**
 * The converters that picocli, the parser of the command line, calls to turn an option's text into its value. They
 * accept any case, and full-width digits.
 *
 * <p>None is a lambda. Java 17 would then leave picocli's classes out of the class-data archive (its cache of loaded
 * classes), and every start would be slower.
 */
public final class Converters {
    /** A timeout is cut to about thirty years. That is as good as for ever, and its nanoseconds fit a long. */
    private static final double MAX_SECONDS = 1e9;

    private static final int MAX_PUZZLES = 1000;
    private static final String DECIMAL = "\\d+\\.?\\d*|\\.\\d+";

    private Converters() {}

    /** Reads a time in seconds, such as {@code 0.5}. */
    public static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return seconds(text);
        }
    }

    /** Reads the size of a knight's board, such as {@code 5x6}. */
    public static final class BoardSize implements ITypeConverter<Dimensions> {
        @Override
        public Dimensions convert(String text) {
            return parseOrReject(() -> Sizes.parse(text));
        }
    }

    /** Reads the name of a way to write squares. */
    public static final class CoordsName implements ITypeConverter<Coords> {
        @Override
        public Coords convert(String text) {
            return choice(text, List.of(Coords.values()));
        }
    }

    /** Reads the name of a character set that Java knows, such as {@code gbk}. */
    public static final class EncodingName implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            try {
                return Charset.forName(UserInput.normalize(text)).name();
            } catch (IllegalArgumentException unknown) {
                throw new BadValueException("cli.encoding", new Message.Quote(text));
            }
        }
    }

    /** Reads what stands for a piece in a drawing. It cannot be blank, because spaces separate the squares. */
    public static final class Symbol implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (UserInput.normalize(text).isBlank()) {
                throw new BadValueException("cli.symbol");
            }
            return text.strip();
        }
    }

    /** Reads the name of a language. */
    public static final class LanguageName implements ITypeConverter<Language> {
        @Override
        public Language convert(String text) {
            return choice(text, List.of(Language.values()));
        }
    }

    /** Reads the name of an order of the knight's moves. */
    public static final class MoveOrderName implements ITypeConverter<MoveOrder> {
        @Override
        public MoveOrder convert(String text) {
            return choice(text, List.of(MoveOrder.values()));
        }
    }

    /** Reads the name of an order of the knight's moves, or {@code auto}. */
    public static final class TourStrategyName implements ITypeConverter<TourStrategy> {
        @Override
        public TourStrategy convert(String text) {
            return tourStrategy(text);
        }
    }

    /** Reads the value of a strategy's parameter. */
    public record ParameterValue(Parameter parameter) implements ITypeConverter<Number> {
        @Override
        public Number convert(String text) {
            if (parameter.isWhole()) {
                return number(text, parameter.least(), parameter.most());
            }
            return decimal(text, parameter.most());
        }
    }

    /** Reads a whole number from 0 up. */
    public static final class FromZero implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return number(text, 0, Long.MAX_VALUE);
        }
    }

    /** Reads a whole number from 1 up. */
    public static final class FromOne implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return number(text, 1, Long.MAX_VALUE);
        }
    }

    /** Reads how many puzzles to make. */
    public static final class PuzzleCount implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) number(text, 1, MAX_PUZZLES);
        }
    }

    /** Reads a random seed, which is any number that fits a {@code long}. */
    public static final class Seed implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            try {
                return Long.parseLong(UserInput.normalize(text));
            } catch (NumberFormatException e) {
                throw new BadValueException(
                        "cli.number-between", new Message.Quote(text), Long.MIN_VALUE, Long.MAX_VALUE);
            }
        }
    }

    /** Reads how many threads a count uses. */
    public static final class Threads implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return parseOrReject(() -> Limit.THREADS.parse(text));
        }
    }

    /** Reads the board size of a queens game. */
    public static final class GameSize implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return parseOrReject(() -> Limit.QUEENS_GAME.parse(text));
        }
    }

    /** Reads the board size that checked answers must have. */
    public static final class CheckedSize implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return parseOrReject(() -> Limit.QUEENS_CHECK.parse(text));
        }
    }

    /**
     * The order in which the knight's search tries moves. It is empty for {@code auto}, where the solver picks a
     * method.
     */
    public record TourStrategy(Optional<MoveOrder> order) {
        public static final TourStrategy AUTO = new TourStrategy(Optional.empty());
    }

    private static TourStrategy tourStrategy(String text) {
        String name = oneOf(
                text,
                Stream.concat(Stream.of("auto"), namesOf(List.of(MoveOrder.values())).stream())
                        .toList());
        return name.equals("auto")
                ? TourStrategy.AUTO
                : new TourStrategy(Optional.of(choice(name, List.of(MoveOrder.values()))));
    }

    private static long number(String text, long min, long max) {
        OptionalLong value = UserInput.wholeNumber(text);
        if (value.isEmpty() || value.getAsLong() < min || value.getAsLong() > max) {
            Message.Quote quote = new Message.Quote(text);
            throw max == Long.MAX_VALUE
                    ? new BadValueException("cli.number-from", quote, min)
                    : new BadValueException("cli.number-between", quote, min, max);
        }
        return value.getAsLong();
    }

    private static double decimal(String text, long max) {
        String digits = UserInput.normalize(text);
        if (!digits.matches(DECIMAL) || Double.parseDouble(digits) > max) {
            throw new BadValueException("cli.decimal", new Message.Quote(text), max);
        }
        return Double.parseDouble(digits);
    }

    private static Duration seconds(String text) {
        String digits = UserInput.normalize(text);
        double seconds = digits.matches(DECIMAL) ? Double.parseDouble(digits) : 0;
        if (seconds <= 0) {
            throw new BadValueException("cli.seconds", new Message.Quote(text));
        }
        return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MAX_SECONDS) * 1e9));
    }

    static <E extends Enum<E>> E choice(String text, List<E> choices) {
        List<String> names = namesOf(choices);
        return choices.get(names.indexOf(oneOf(text, names)));
    }

    private static List<String> namesOf(List<? extends Enum<?>> choices) {
        return choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    static String oneOf(String text, List<String> names) {
        String name = UserInput.normalize(text);
        if (!names.contains(name)) {
            throw new BadValueException("cli.choice", new Message.Quote(text), String.join(", ", names));
        }
        return name;
    }

    /** Runs one of the application's parsers, and rethrows its error so that the option's name can be put first. */
    private static <T> T parseOrReject(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (BadInputException e) {
            throw new BadValueException("cli.argument", e.explanation());
        }
    }
}
