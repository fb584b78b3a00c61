package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.PuzzleWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that the commands for making puzzles share, and the work that they ask for. */
final class PuzzleOptions {
    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Option(names = "--count", paramLabel = "K", converter = Converters.PuzzleCount.class)
    int count = 1;

    @Option(names = "--daily")
    boolean daily;

    @Option(names = "--answers")
    boolean answers;

    private final GeneratePuzzles generatePuzzles;
    private final SolvePuzzles solvePuzzles;

    PuzzleOptions(GeneratePuzzles generatePuzzles, SolvePuzzles solvePuzzles) {
        this.generatePuzzles = generatePuzzles;
        this.solvePuzzles = solvePuzzles;
    }

    /** The level that the user chose, or else the usual one. */
    static Level levelOrDefault(@Nullable Level chosen, boolean daily) {
        return chosen != null ? chosen : daily ? GeneratePuzzles.DAILY_LEVEL : Level.EASY;
    }

    /** Makes the puzzles and prints them. */
    ExitCode print(Invocation invocation, PuzzleKind kind, int size, @Nullable Level chosenLevel) {
        if (daily && (seed != null || count > 1)) {
            throw new BadInputException("cli.not-together", "--daily", seed != null ? "--seed" : "--count");
        }
        Level level = levelOrDefault(chosenLevel, daily);
        PuzzleWriter writer = new PuzzleWriter(
                invocation.out(),
                invocation.format(Format.TEXT, Format.JSON, Format.SVG),
                SquareNotation.forQueens(size, invocation.coords()),
                invocation.streams(),
                invocation.messages());
        Consumer<Puzzle> write = puzzle -> writer.write(puzzle, answers ? solutionOf(puzzle) : List.of());
        boolean finished = true;
        if (daily) {
            write.accept(generatePuzzles.daily(kind, size, level));
        } else {
            finished = generatePuzzles.make(
                    new GeneratePuzzles.Request(
                            kind, size, level, count, OptionValues.optional(seed), invocation.timeout()),
                    write);
        }
        int made = writer.finish();
        if (!finished) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        if (made < count) {
            invocation.warn(Message.of("cli.puzzle-few", made));
        }
        return ExitCode.DONE;
    }

    private List<Square> solutionOf(Puzzle puzzle) {
        return solvePuzzles
                .solve(puzzle.board(), /* explain= */ false, Optional.empty())
                .orElseThrow()
                .solutions()
                .get(0);
    }
}
