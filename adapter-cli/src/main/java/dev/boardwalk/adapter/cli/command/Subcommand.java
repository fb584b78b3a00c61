package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;

/** A command that can be run, such as {@code queens list}. Picocli fills in its options before {@link #run}. */
public interface Subcommand {
    ExitCode run(Invocation invocation);
}
