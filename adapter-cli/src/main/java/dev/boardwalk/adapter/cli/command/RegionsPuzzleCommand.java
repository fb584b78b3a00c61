package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.domain.deduction.Level;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code regions puzzle} command generates and prints region puzzles that have exactly one solution. */
@Command(name = "puzzle")
final class RegionsPuzzleCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "N", converter = Converters.RegionsSize.class)
    int size = 8;

    @Option(names = "--level", paramLabel = "LEVEL", converter = Converters.RegionLevel.class)
    @Nullable
    Level level;

    @Mixin
    final PuzzleOptions options;

    @Inject
    RegionsPuzzleCommand(GeneratePuzzles generatePuzzles, SolvePuzzles solvePuzzles) {
        options = new PuzzleOptions(generatePuzzles, solvePuzzles);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        return options.print(invocation, PuzzleKind.REGIONS, size, level);
    }
}
