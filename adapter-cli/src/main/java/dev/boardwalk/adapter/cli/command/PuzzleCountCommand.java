package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CountWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.RegionPainter;
import dev.boardwalk.adapter.cli.output.SearchEnding;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The {@code count} command of a type of puzzle, as in {@code regions count}, prints the number of solutions of each
 * board that a file or a puzzle's ID gives.
 */
@Command(name = "count")
final class PuzzleCountCommand implements Subcommand {
    private final SolvePuzzles solvePuzzles;
    private final OpenBoards boards;
    private final StarsOption stars;

    @Mixin
    final PuzzleSourceOptions source = new PuzzleSourceOptions();

    @Inject
    PuzzleCountCommand(SolvePuzzles solvePuzzles, OpenBoards boards, PuzzleTypes types) {
        stars = new StarsOption(types);
        this.solvePuzzles = solvePuzzles;
        this.boards = boards;
    }

    @Override
    public void addOptions(CommandSpec command) {
        stars.offerIn(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.TEXT, Format.JSON, Format.CSV);
        CountWriter writer = new CountWriter(invocation.out(), format);

        PuzzleFile file = source.open(stars.variant(invocation), invocation, boards);
        boolean isOneOfSeveral = file.hasSeveral();
        Runnable unknown = () -> writer.writeUnknown(List.of("n"), "all");
        return PuzzleSourceOptions.forEach(file, invocation, format, unknown, entry -> {
            PuzzleBoard board = entry.board();
            if (file.isPicture()) {
                invocation
                        .notices()
                        .note(invocation.messages().say("cli.regions.read") + "\n"
                                + String.join("\n", RegionPainter.letters(board)));
            }
            Optional<BigInteger> count = solvePuzzles.count(board, invocation.timeout());
            if (count.isPresent()) {
                writer.write(
                        List.of(new CountWriter.Key("n", board.size())), "all", count.get(), /* oneOfMany= */ false);
                return ExitCode.DONE;
            }
            writer.writeOutOfTime(board.size(), isOneOfSeveral);
            return invocation.end(SearchEnding.GAVE_UP, SquareNotation.forQueens(board.size(), invocation.coords()));
        });
    }
}
