package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

@Command(name = "queens")
final class QueensGroup {}
