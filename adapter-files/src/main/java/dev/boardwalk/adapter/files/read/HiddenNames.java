package dev.boardwalk.adapter.files.read;

import java.util.Set;

/** Knows the files and folders that a system adds by itself and hides. Nobody meant to hand those in. */
final class HiddenNames {
    private static final Set<String> WITHOUT_A_DOT = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");

    private HiddenNames() {}

    static boolean isHidden(String name) {
        return name.startsWith(".") || WITHOUT_A_DOT.contains(name);
    }
}
