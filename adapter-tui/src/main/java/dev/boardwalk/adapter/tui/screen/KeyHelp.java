package dev.boardwalk.adapter.tui.screen;

/**
 * Describes one key of a screen, for the footer and the help.
 *
 * @param key the key's name, or those of several keys, such as {@code u}, {@code ^N}, {@code PgUp PgDn} or {@code ←→}.
 *     A click on a name presses that key
 * @param label the message key of its label in the footer; with {@code .help} added, that of its explanation
 */
public record KeyHelp(String key, String label) {}
