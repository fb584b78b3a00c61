package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.PuzzleWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code queens puzzle} command generates and prints puzzles that have exactly one solution. */
@Command(name = "puzzle")
final class QueensPuzzleCommand implements Subcommand {

    private final GeneratePuzzles generatePuzzles;

    @Parameters(arity = "0..1", paramLabel = "N", converter = Converters.GameSize.class)
    int size = 8;

    @Option(names = "--level", paramLabel = "LEVEL", converter = Converters.LevelName.class)
    Level level = Level.EASY;

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Option(names = "--count", paramLabel = "K", converter = Converters.PuzzleCount.class)
    int count = 1;

    @Inject
    QueensPuzzleCommand(GeneratePuzzles generatePuzzles) {
        this.generatePuzzles = generatePuzzles;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        GeneratePuzzles.Request request =
                new GeneratePuzzles.Request(size, level, count, OptionValues.optional(seed), invocation.timeout());
        PuzzleWriter writer = new PuzzleWriter(
                invocation.out(),
                invocation.format(Format.TEXT, Format.JSON, Format.SVG),
                SquareNotation.forQueens(request.size(), invocation.coords()),
                invocation.streams());
        boolean finished = generatePuzzles.make(request, writer::write);
        int made = writer.finish();
        if (!finished) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        if (made < request.count()) {
            invocation.warn(Message.of("cli.puzzle-few", made));
        }
        return ExitCode.DONE;
    }
}
