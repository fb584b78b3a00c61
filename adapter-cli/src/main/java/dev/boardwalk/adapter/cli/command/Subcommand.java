package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import picocli.CommandLine.Model.CommandSpec;

/** A command that can be run, such as {@code queens list}. Picocli fills in its options before {@link #run}. */
public interface Subcommand {
    ExitCode run(Invocation invocation);

    /** Adds the options that are not known until the program runs. */
    default void addOptions(CommandSpec command) {}

    /** Whether {@code --timeout} is for each row of the result, and not for the whole command. */
    default boolean limitsEachRow() {
        return false;
    }
}
