package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

/** Stands for the word {@code knight}, under which the commands for the knight's tour are grouped. */
@Command(name = "knight")
final class KnightGroup {}
