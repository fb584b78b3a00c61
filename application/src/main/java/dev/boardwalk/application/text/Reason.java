package dev.boardwalk.application.text;

/**
 * The reason for a refusal, a hint, a fault or the like, both as a code for programs and as a message for people.
 *
 * @param code what scripts see in JSON and CSV, such as {@code off-board}. A released code never changes
 * @param message the reason in words. Its key and its wording are free to change
 */
public record Reason(String code, Message message) {
    public static Reason of(String code, String key, Object... arguments) {
        return new Reason(code, Message.of(key, arguments));
    }
}
