package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The {@code play} command of a type of puzzle, as in {@code regions play}, lets the user solve one for points, a typed
 * line at a time. The puzzle is generated, unless an ID or a file gives it.
 */
@Command(name = "play")
final class PuzzlePlayCommand implements Subcommand {
    private final GameLoop loop;
    private final GeneratePuzzles generatePuzzles;
    private final OpenBoards boards;
    private final StarsOption stars;

    @Mixin
    final PuzzleChoiceOptions choice = new PuzzleChoiceOptions();

    @Mixin
    final PuzzleSourceOptions source = new PuzzleSourceOptions();

    @Inject
    PuzzlePlayCommand(GameLoop loop, GeneratePuzzles generatePuzzles, OpenBoards boards, PuzzleTypes types) {
        stars = new StarsOption(types);
        this.loop = loop;
        this.generatePuzzles = generatePuzzles;
        this.boards = boards;
    }

    @Override
    public void addOptions(CommandSpec command) {
        stars.offerIn(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Variant variant = stars.variant(invocation);
        Optional<Puzzle> puzzle =
                source.isEmpty() ? make(variant.type(), invocation) : Optional.of(open(variant, invocation));
        return puzzle.isPresent()
                ? loop.play(invocation, Match.forPoints(puzzle.get()), Optional.empty())
                : invocation.giveUp(Message.of("cli.list.timeout"));
    }

    private Optional<Puzzle> make(PuzzleType type, Invocation invocation) {
        SizeAndLevel wanted = choice.sizeAndLevel(type);
        if (choice.daily) {
            return Optional.of(choice.daily(type, generatePuzzles));
        }
        List<Puzzle> made = new ArrayList<>();
        generatePuzzles.make(
                new GeneratePuzzles.Request(
                        type, wanted.size(), wanted.level(), 1, OptionalLong.empty(), invocation.timeout()),
                made::add);
        return made.stream().findFirst();
    }

    private Puzzle open(Variant variant, Invocation invocation) {
        if (choice.daily || choice.date != null || choice.level != null) {
            throw new BadInputException(
                    "cli.not-together",
                    choice.daily ? "--daily" : choice.date != null ? "--date" : "--level",
                    "--puzzle, --board");
        }
        if ("-".equals(source.file)) {
            throw new BadInputException("cli.regions.stdin-taken");
        }
        PuzzleFile file = source.open(variant, invocation, boards);
        PuzzleBoard board = file.first(1).get(0).intact().board();
        if (choice.size != null && OptionValues.size(choice.size, Limit.PUZZLE) != board.size()) {
            throw new BadInputException("cli.puzzle-size", choice.size, board.size());
        }
        Puzzle puzzle = boards.toPlay(board);
        if (file.hasSeveral()) {
            invocation.warn(Message.of("puzzle.first-of", file.count()));
        }
        if (puzzle.level().isEmpty()) {
            invocation.warn(Message.of("puzzle.any-solution-wins"));
        }
        return puzzle;
    }
}
