package dev.boardwalk.adapter.tui.look;

/** The symbols that the UI draws with. Each is one character wide, and has a substitute for ASCII terminals. */
public enum Glyph {
    QUEEN("♛", "Q"),
    KNIGHT("♞", "N"),
    BLOCKED("#", "#"),
    ATTACKED("×", "x"),
    TARGET("●", "*"),
    STAR("★", "*"),
    FULL("█", "#"),
    POINTER("▸", ">"),
    SHADE("░", "."),
    HORIZONTAL("─", "-"),
    VERTICAL("│", "|"),
    FALLING("╲", "\\"),
    RISING("╱", "/"),
    UP("↑", "^"),
    DOWN("↓", "v"),
    LEFT("←", "<"),
    RIGHT("→", ">");

    final String unicode;
    final String ascii;

    Glyph(String unicode, String ascii) {
        this.unicode = unicode;
        this.ascii = ascii;
    }

    public boolean isPiece() {
        return this == QUEEN || this == KNIGHT;
    }
}
