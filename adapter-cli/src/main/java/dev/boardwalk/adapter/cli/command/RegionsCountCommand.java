package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CountWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code regions count} command prints the number of solutions of each region board. */
@Command(name = "count")
final class RegionsCountCommand implements Subcommand {
    private final SolvePuzzles solvePuzzles;
    private final OpenBoards boards;

    @Mixin
    final RegionBoardOptions source = new RegionBoardOptions();

    @Inject
    RegionsCountCommand(SolvePuzzles solvePuzzles, OpenBoards boards) {
        this.solvePuzzles = solvePuzzles;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.TEXT, Format.JSON, Format.CSV);
        CountWriter writer = new CountWriter(invocation.out(), format);
        RegionFile file = source.open(invocation, boards);
        Runnable unknown = () -> writer.writeUnknown(List.of("n"), "all");
        return RegionBoardOptions.forEach(file, invocation, format, unknown, board -> {
            if (file.isPicture()) {
                invocation
                        .notices()
                        .note(invocation.messages().say("cli.regions.read") + "\n" + String.join("\n", board.rows()));
            }
            Optional<BigInteger> count = solvePuzzles.count(board, invocation.timeout());
            if (count.isPresent()) {
                writer.write(
                        List.of(new CountWriter.Key("n", board.size())), "all", count.get(), /* oneOfMany= */ false);
                return ExitCode.DONE;
            }
            if (format == Format.JSON) {
                SearchEnding.GAVE_UP
                        .putInto(new JsonLines(invocation.out()).begin().put("n", board.size()))
                        .end();
            } else if (file.entries().size() > 1) {
                unknown.run();
            }
            return SearchEnding.GAVE_UP.report(invocation, SquareNotation.forQueens(board.size(), invocation.coords()));
        });
    }
}
