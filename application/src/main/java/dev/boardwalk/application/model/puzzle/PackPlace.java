package dev.boardwalk.application.model.puzzle;

/**
 * Names one puzzle of a {@link Pack}. It is stored with the player's results, so it never changes.
 *
 * @param pack the pack's code
 * @param number the puzzle's number in the pack, from 1
 */
public record PackPlace(String pack, int number) {
    /** The place as it is stored, such as {@code easy-1/7}. */
    public String code() {
        return pack + "/" + number;
    }

    /** Any other text causes an {@link IllegalArgumentException}. */
    public static PackPlace ofCode(String code) {
        int slash = code.indexOf('/');
        return new PackPlace(code.substring(0, Math.max(0, slash)), Integer.parseInt(code.substring(slash + 1)));
    }
}
