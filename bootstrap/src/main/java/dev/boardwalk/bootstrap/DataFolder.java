package dev.boardwalk.bootstrap;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the folder in which Boardwalk keeps its files: {@code BOARDWALK_HOME}, or else the system's usual place. */
final class DataFolder {
    private DataFolder() {}

    static Path of(Map<String, String> environment) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        return variable.apply("BOARDWALK_HOME").orElseGet(() -> {
            Path home = variable.apply("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
            String system = System.getProperty("os.name");
            if (system.startsWith("Windows")) {
                return variable.apply("APPDATA").orElse(home).resolve("Boardwalk");
            }
            if (system.startsWith("Mac")) {
                return home.resolve("Library/Application Support/Boardwalk");
            }
            // The XDG specification says that a relative path is to be ignored.
            return variable.apply("XDG_DATA_HOME")
                    .filter(Path::isAbsolute)
                    .orElse(home.resolve(".local/share"))
                    .resolve("boardwalk");
        });
    }
}
