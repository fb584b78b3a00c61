package dev.boardwalk.application.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * Normalises the text that users type, and reads whole numbers from it. For example, the full-width digits of a Chinese
 * keyboard are read as ordinary digits.
 */
public final class UserInput {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?[0-9]+");

    private UserInput() {}

    /** The text in lower case, with full-width forms made plain, and without a byte order mark or outer spaces. */
    public static String normalize(String text) {
        return normalizeKeepingCase(text).toLowerCase(Locale.ROOT);
    }

    public static String normalizeKeepingCase(String text) {
        // ASCII text skips the normalizer, because loading its tables takes longer than many whole commands do.
        boolean ascii = true;
        for (int i = 0; ascii && i < text.length(); i++) {
            ascii = text.charAt(i) < 0x80;
        }
        String plain =
                ascii ? text : Normalizer.normalize(text, Normalizer.Form.NFKC).replace("\uFEFF", "");
        return plain.strip();
    }

    /**
     * Reads a whole number, or returns nothing if the text is not one. A number that does not fit in a {@code long}
     * becomes the nearest one that does, so that a range check refuses it.
     */
    public static OptionalLong wholeNumber(String text) {
        String digits = normalize(text);
        if (!WHOLE_NUMBER.matcher(digits).matches()) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(Long.parseLong(digits));
        } catch (NumberFormatException tooLong) {
            return OptionalLong.of(digits.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE);
        }
    }
}
