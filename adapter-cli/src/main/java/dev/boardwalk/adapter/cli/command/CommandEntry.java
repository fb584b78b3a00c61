package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Registers one command, such as {@code queens list}. {@link CommandTree} builds the parser from a list of these
 * entries.
 *
 * @param group the word before the command's own name, such as {@code queens}. A command such as {@code scores} has
 *     none
 * @param command the class, which carries picocli's {@code @Command}
 */
public record CommandEntry(Optional<String> group, Class<? extends Subcommand> command) {
    private static final List<Class<? extends Subcommand>> OF_ANY_PUZZLE = List.of(
            PuzzlePlayCommand.class,
            PuzzleMakeCommand.class,
            PuzzleSolveCommand.class,
            PuzzleCountCommand.class,
            PuzzleCheckCommand.class);

    /** N-Queens is more than a puzzle, so it has its own commands to play, solve and count boards of any size. */
    private static final List<Class<? extends Subcommand>> OF_QUEENS = List.of(
            QueensPlayCommand.class,
            QueensListCommand.class,
            QueensCountCommand.class,
            QueensSolveCommand.class,
            QueensTraceCommand.class,
            QueensCompareCommand.class,
            PuzzleMakeCommand.class,
            QueensCheckCommand.class);

    private static final List<Class<? extends Subcommand>> OF_THE_KNIGHT = List.of(
            KnightPlayCommand.class,
            KnightTourCommand.class,
            KnightListCommand.class,
            KnightCountCommand.class,
            KnightTraceCommand.class,
            KnightCompareCommand.class,
            KnightCheckCommand.class);

    /** Returns Boardwalk's own commands, in the order in which the help lists them. */
    public static List<CommandEntry> standard(PuzzleTypes types) {
        Map<String, List<Class<? extends Subcommand>>> groups = new LinkedHashMap<>();
        groups.put("queens", OF_QUEENS);
        types.all().forEach(type -> groups.putIfAbsent(type.command(), OF_ANY_PUZZLE));
        groups.put("knight", OF_THE_KNIGHT);
        List<CommandEntry> entries = new ArrayList<>();
        groups.forEach((group, commands) ->
                commands.forEach(command -> entries.add(new CommandEntry(Optional.of(group), command))));
        entries.add(new CommandEntry(Optional.empty(), ScoresCommand.class));
        entries.add(new CommandEntry(Optional.empty(), TuiCommand.class));
        return entries;
    }
}
