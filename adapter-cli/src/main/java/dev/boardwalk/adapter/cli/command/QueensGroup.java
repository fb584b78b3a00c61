package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

/** Stands for the word {@code queens}, under which the commands for N-Queens are grouped. */
@Command(name = "queens")
final class QueensGroup {}
