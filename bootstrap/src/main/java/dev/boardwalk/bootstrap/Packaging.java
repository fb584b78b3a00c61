package dev.boardwalk.bootstrap;

import dev.boardwalk.adapter.cli.ShellSupport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes the man page and the shell completion scripts that are shipped with a release. The build runs it, with the
 * folder to write into as the argument.
 */
public final class Packaging {
    private Packaging() {}

    public static void main(String[] arguments) throws IOException {
        ShellSupport support = Main.injector(new BoardwalkModule()).getInstance(ShellSupport.class);
        Path share = Path.of(arguments[0]);
        Files.writeString(Files.createDirectories(share.resolve("man/man1")).resolve("boardwalk.1"), support.manPage());
        for (String shell : List.of("bash", "zsh")) {
            Files.writeString(
                    Files.createDirectories(share.resolve("completions")).resolve("boardwalk." + shell),
                    support.completion());
        }
    }
}
