package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.PuzzleWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/**
 * The {@code puzzle} command, as in {@code queens puzzle} or {@code regions puzzle}, generates and prints puzzles that
 * have exactly one solution. The word before {@code puzzle} chooses their type.
 */
@Command(name = "puzzle")
final class PuzzleMakeCommand implements Subcommand {
    private final StarsOption stars;
    private final GeneratePuzzles generatePuzzles;
    private final SolvePuzzles solvePuzzles;

    @Mixin
    final PuzzleChoiceOptions choice = new PuzzleChoiceOptions();

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Option(names = "--count", paramLabel = "K", converter = Converters.PuzzleCount.class)
    int count = 1;

    @Option(names = "--answers")
    boolean answers;

    @Inject
    PuzzleMakeCommand(PuzzleTypes types, GeneratePuzzles generatePuzzles, SolvePuzzles solvePuzzles) {
        stars = new StarsOption(types);
        this.generatePuzzles = generatePuzzles;
        this.solvePuzzles = solvePuzzles;
    }

    @Override
    public void addOptions(CommandSpec command) {
        stars.offerIn(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        PuzzleType type = stars.variant(invocation).type();
        SizeAndLevel wanted = choice.sizeAndLevel(type);
        if (choice.daily && (seed != null || count > 1)) {
            throw new BadInputException("cli.not-together", "--daily", seed != null ? "--seed" : "--count");
        }
        Optional<Puzzle> daily = choice.daily ? Optional.of(choice.daily(type, generatePuzzles)) : Optional.empty();
        int size = daily.map(puzzle -> puzzle.board().size()).orElse(wanted.size());
        PuzzleWriter writer = new PuzzleWriter(
                invocation.out(),
                invocation.format(Format.TEXT, Format.JSON, Format.SVG, Format.PDF, Format.LINK),
                SquareNotation.forQueens(size, invocation.coords()),
                invocation.streams(),
                invocation.messages());
        Consumer<Puzzle> write = puzzle -> writer.write(puzzle, answers ? solutionOf(puzzle) : List.of());
        boolean finished = true;
        if (daily.isPresent()) {
            write.accept(daily.get());
        } else {
            finished = generatePuzzles.make(
                    new GeneratePuzzles.Request(
                            type, size, wanted.level(), count, OptionValues.optional(seed), invocation.timeout()),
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
