package dev.boardwalk.adapter.cli.command;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Builds the parser of the command line from the registered commands, with the picocli library. The commands form a
 * tree: the root {@code boardwalk} has groups such as {@code queens}, which have commands such as {@code list}. Picocli
 * inspects each command by reflection, which is slow, so a caller can ask for a parser with only the commands that it
 * needs.
 */
public final class CommandTree {
    private final List<CommandEntry> entries;
    private final IFactory factory;

    /** {@code factory} makes each command, and passes its constructor the services that it needs. */
    @Inject
    public CommandTree(List<CommandEntry> entries, IFactory factory) {
        this.entries = entries;
        this.factory = factory;
    }

    /** Returns a parser that knows only the commands whose names are {@code wanted}. */
    public CommandLine parser(Predicate<String> wanted) {
        CommandLine root = new CommandLine(new RootCommand(), factory);
        for (CommandEntry entry : entries) {
            if (entry.group().map(wanted::test).orElse(true)) {
                CommandLine parent =
                        entry.group().map(name -> group(name, root)).orElse(root);
                if (wanted.test(entry.command().getAnnotation(Command.class).name())) {
                    CommandLine command = new CommandLine(entry.command(), factory);
                    parent.addSubcommand(command);
                    command.<Subcommand>getCommand().addOptions(command.getCommandSpec());
                }
            }
        }
        // Picocli would otherwise read an argument such as "@name" as a file of further arguments.
        return root.setExpandAtFiles(false);
    }

    /** Returns the group with this name, after adding it to the root if it is new. */
    private CommandLine group(String name, CommandLine root) {
        if (!root.getSubcommands().containsKey(name)) {
            root.addSubcommand(new CommandLine(CommandSpec.create().name(name), factory));
        }
        return requireNonNull(root.getSubcommands().get(name));
    }
}
