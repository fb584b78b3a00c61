package dev.boardwalk.adapter.cli.command;

import java.util.List;

/**
 * Registers a word of the command line with the commands under it, such as {@code queens} with {@code queens list}. A
 * command that stands alone, such as {@code scores}, is a group without members. Each class carries picocli's
 * {@code @Command}.
 */
public record CommandGroup(Class<?> head, List<Class<?>> members) {
    /** Returns Boardwalk's own commands, in the order in which the help lists them. */
    public static List<CommandGroup> standard() {
        return List.of(
                new CommandGroup(
                        QueensGroup.class,
                        List.of(
                                QueensPlayCommand.class,
                                QueensListCommand.class,
                                QueensCountCommand.class,
                                QueensSolveCommand.class,
                                QueensTraceCommand.class,
                                QueensCompareCommand.class,
                                QueensPuzzleCommand.class,
                                QueensCheckCommand.class)),
                new CommandGroup(
                        RegionsGroup.class,
                        List.of(
                                RegionsPlayCommand.class,
                                RegionsPuzzleCommand.class,
                                RegionsSolveCommand.class,
                                RegionsCountCommand.class)),
                new CommandGroup(
                        KnightGroup.class,
                        List.of(
                                KnightPlayCommand.class,
                                KnightTourCommand.class,
                                KnightListCommand.class,
                                KnightCountCommand.class,
                                KnightTraceCommand.class,
                                KnightCompareCommand.class,
                                KnightCheckCommand.class)),
                new CommandGroup(ScoresCommand.class, List.of()),
                new CommandGroup(TuiCommand.class, List.of()));
    }
}
