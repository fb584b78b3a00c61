package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

/** Stands for the word {@code regions}, under which the commands for the coloured-region puzzle are grouped. */
@Command(name = "regions")
final class RegionsGroup {}
