package dev.boardwalk.bootstrap;

import com.google.inject.Guice;
import dev.boardwalk.adapter.cli.command.CommandTree;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Lists the product's commands, so that a test of a rule for all of them also covers one that is added later. */
final class AllCommands {
    private AllCommands() {}

    static List<CommandSpec> specs() {
        return leaves(Guice.createInjector(new BoardwalkModule())
                        .getInstance(CommandTree.class)
                        .parser(name -> true))
                .toList();
    }

    private static Stream<CommandSpec> leaves(CommandLine command) {
        return command.getSubcommands().isEmpty()
                ? Stream.of(command.getCommandSpec())
                : command.getSubcommands().values().stream().flatMap(AllCommands::leaves);
    }

    /** The words that a user types, such as "queens list". */
    static String words(CommandSpec command) {
        return command.qualifiedName().substring("boardwalk ".length());
    }
}
