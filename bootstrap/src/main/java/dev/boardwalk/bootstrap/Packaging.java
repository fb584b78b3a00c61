package dev.boardwalk.bootstrap;

import dev.boardwalk.adapter.cli.ShellSupport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the archive's man page and completions into the folder that it is given. The build runs it. */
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
