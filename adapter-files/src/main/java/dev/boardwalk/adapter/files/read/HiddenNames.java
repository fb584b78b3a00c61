package dev.boardwalk.adapter.files.read;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** Knows the files and folders that a system adds by itself and hides. Nobody meant to hand those in. */
public final class HiddenNames {
    private static final Set<String> WITHOUT_A_DOT = Set.of("__macosx", "thumbs.db", "desktop.ini");

    private HiddenNames() {}

    static boolean isHidden(String name) {
        return name.startsWith(".") || WITHOUT_A_DOT.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Windows also hides a file by an attribute, whatever its name. */
    public static boolean isHidden(Path file) {
        return isHidden(file.getFileName().toString()) || file.toFile().isHidden();
    }
}
