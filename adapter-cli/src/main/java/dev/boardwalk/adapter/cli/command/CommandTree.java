package dev.boardwalk.adapter.cli.command;

import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IFactory;

/** The tree of commands. Picocli inspects each command that it is given, so most runs give it only one. */
public final class CommandTree {
    private static final List<Group> GROUPS = List.of(
            new Group(
                    QueensGroup.class,
                    List.of(
                            QueensPlayCommand.class,
                            QueensListCommand.class,
                            QueensCountCommand.class,
                            QueensSolveCommand.class,
                            QueensTraceCommand.class,
                            QueensPuzzleCommand.class,
                            QueensCheckCommand.class)),
            new Group(
                    KnightGroup.class,
                    List.of(
                            KnightPlayCommand.class,
                            KnightTourCommand.class,
                            KnightCountCommand.class,
                            KnightTraceCommand.class,
                            KnightCheckCommand.class)),
            new Group(ScoresCommand.class, List.of()),
            new Group(TuiCommand.class, List.of()));

    private record Group(Class<?> head, List<Class<?>> members) {}

    private CommandTree() {}

    /** A parser for the commands with the wanted names. */
    public static CommandLine parser(Predicate<String> wanted, IFactory factory) {
        CommandLine root = new CommandLine(new RootCommand(), factory);
        for (Group group : GROUPS) {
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
        // An argument that begins with @ is a user's text, and no file of further arguments.
        return root.setExpandAtFiles(false);
    }

    private static String name(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }
}
