package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.value.Converters;
import jakarta.inject.Inject;
import java.util.Set;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IFactory;

/** Builds picocli's parser from the registered commands. Inspecting a command takes time, so most runs ask for only one. */
public final class CommandTree {
    private final Set<CommandGroup> groups;
    private final IFactory factory;

    /** {@code factory} makes each command, with the ports that it needs. */
    @Inject
    public CommandTree(Set<CommandGroup> groups, IFactory factory) {
        this.groups = groups;
        this.factory = factory;
    }

    /** A parser for the commands with the wanted names. */
    public CommandLine parser(Predicate<String> wanted) {
        CommandLine root = new CommandLine(new RootCommand(), factory);
        for (CommandGroup group : groups) {
            if (wanted.test(name(group.head()))) {
                CommandLine head = new CommandLine(group.head(), factory);
                root.addSubcommand(head);
                for (Class<?> member : group.members()) {
                    if (wanted.test(name(member))) {
                        head.addSubcommand(member);
                    }
                }
            }
        }
        Converters.registerWith(root);
        // An argument that begins with @ is a user's text, and no file of further arguments.
        return root.setExpandAtFiles(false);
    }

    private static String name(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }
}
