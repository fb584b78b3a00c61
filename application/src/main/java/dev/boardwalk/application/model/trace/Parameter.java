package dev.boardwalk.application.model.trace;

import dev.boardwalk.application.text.UserInput;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * A number with which the user can tune an algorithm for N-Queens, such as {@code --restarts} for hill climbing. Each
 * algorithm declares its own, and the command line gets an option for each.
 *
 * @param name the option's name without its dashes, which never changes
 * @param label the letter that stands for its value in the help
 * @param isWhole whether it takes only whole numbers
 * @param usual its value unless the user sets one, if that is the same for every algorithm
 */
public record Parameter(String name, String label, boolean isWhole, long least, long most, Optional<Number> usual) {
    public static Parameter whole(String name, long least, long most) {
        return new Parameter(name, "K", /* isWhole= */ true, least, most, Optional.empty());
    }

    /** A parameter that takes any decimal number from 0 to {@code most}. */
    public static Parameter decimal(String name, String label, int most) {
        return new Parameter(name, label, /* isWhole= */ false, 0, most, Optional.empty());
    }

    public Parameter usually(Number value) {
        return new Parameter(name, label, isWhole, least, most, Optional.of(value));
    }

    /** The value that a user has typed, or nothing if this parameter cannot take it. */
    public Optional<Number> read(String text) {
        String digits = UserInput.normalize(text);
        return Optional.of(digits)
                .filter(number -> number.matches(isWhole ? "\\d{1,18}" : "\\d{0,9}\\.?\\d{1,18}"))
                .<Number>map(number -> {
                    if (isWhole) {
                        return Long.valueOf(number);
                    }
                    return Double.valueOf(number);
                })
                .filter(value -> value.doubleValue() >= least && value.doubleValue() <= most);
    }

    /** A value as a user would type it. */
    public static String text(Number value) {
        return new BigDecimal(value.toString()).stripTrailingZeros().toPlainString();
    }
}
