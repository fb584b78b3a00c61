package dev.boardwalk.adapter.tui.look;

import java.util.Map;

/** Says how many colours the terminal can show, judging by its environment variables. */
public enum ColourDepth {
    TRUE_COLOUR,
    COLOURS_256,
    COLOURS_16,
    NO_COLOUR;

    public static ColourDepth of(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty()) {
            return NO_COLOUR;
        }
        if (environment.getOrDefault("COLORTERM", "").matches("truecolor|24bit") || term.contains("direct")) {
            return TRUE_COLOUR;
        }
        return environment.containsKey("COLORTERM") || term.matches(".*(256|kitty|alacritty).*")
                ? COLOURS_256
                : COLOURS_16;
    }
}
