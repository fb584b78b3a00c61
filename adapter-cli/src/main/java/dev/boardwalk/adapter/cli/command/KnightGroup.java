package dev.boardwalk.adapter.cli.command;

import picocli.CommandLine.Command;

@Command(name = "knight")
final class KnightGroup {}
