package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;

/** A command whose options picocli has filled in. */
public interface Subcommand {
    ExitCode run(Invocation invocation);
}
