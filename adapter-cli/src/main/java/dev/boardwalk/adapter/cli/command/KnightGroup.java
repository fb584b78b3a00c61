package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

@Command(
        name = "knight",
        subcommands = {KnightTourCommand.class})
final class KnightGroup {}
