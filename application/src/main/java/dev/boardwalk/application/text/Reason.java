package dev.boardwalk.application.text;

/**
 * Why something happened, for programs and for people.
 *
 * @param code what scripts see in JSON and CSV, such as {@code off-board}. A released code never changes
 * @param message the same in words. Its key and its wording are free to change
 */
public record Reason(String code, Message message) {
    public static Reason of(String code, String key, Object... arguments) {
        return new Reason(code, Message.of(key, arguments));
    }
}
