package dev.boardwalk.adapter.cli.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IFactory;

/**
 * Builds picocli's parser from the registered commands. Picocli inspects each command by reflection, which is slow, so
 * a caller can ask for a parser with only the commands that it needs.
 */
public final class CommandTree {
    private final List<CommandGroup> groups;
    private final IFactory factory;

    /** {@code factory} makes each command, with the ports that it needs. */
    @Inject
    public CommandTree(List<CommandGroup> groups, IFactory factory) {
        this.groups = groups;
        this.factory = factory;
    }

    /** Returns a parser that knows only the commands whose names are {@code wanted}. */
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
        // Picocli would otherwise read an argument such as "@name" as a file of further arguments.
        return root.setExpandAtFiles(false);
    }

    private static String name(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }
}
