package dev.boardwalk.adapter.tui.screen;

/** A key, and the message key of its label in the footer. The same with {@code .help} explains it. */
public record KeyHelp(String key, String label) {}
