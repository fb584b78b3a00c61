package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

@Command(
        name = "queens",
        subcommands = {QueensPlayCommand.class, QueensListCommand.class, QueensCountCommand.class})
final class QueensGroup {}
