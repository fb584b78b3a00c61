package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.RegionMatches;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.regions.RegionBoard;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code regions play} command lets the user solve a region puzzle for points, a line at a time. */
@Command(name = "play")
final class RegionsPlayCommand implements Subcommand {
    private final GameLoop loop;
    private final GeneratePuzzles generatePuzzles;
    private final OpenBoards boards;

    @Parameters(arity = "0..1", paramLabel = "N")
    @Nullable
    String size;

    @Option(names = "--level", paramLabel = "LEVEL", converter = Converters.RegionLevel.class)
    @Nullable
    Level level;

    @Option(names = "--daily")
    boolean daily;

    @Mixin
    final RegionBoardOptions source = new RegionBoardOptions();

    @Inject
    RegionsPlayCommand(GameLoop loop, GeneratePuzzles generatePuzzles, OpenBoards boards) {
        this.loop = loop;
        this.generatePuzzles = generatePuzzles;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Optional<Puzzle> puzzle = source.isEmpty() ? make(invocation) : Optional.of(open(invocation));
        return puzzle.isPresent()
                ? loop.play(invocation, RegionMatches.of(puzzle.get()), Optional.empty())
                : invocation.giveUp(Message.of("cli.list.timeout"));
    }

    private Optional<Puzzle> make(Invocation invocation) {
        int side = size == null ? GeneratePuzzles.DAILY_SIZE : OptionValues.size(size, Limit.REGIONS_MADE);
        Level chosen = PuzzleOptions.levelOrDefault(level, daily);
        if (daily) {
            return Optional.of(generatePuzzles.daily(PuzzleKind.REGIONS, side, chosen));
        }
        List<Puzzle> made = new ArrayList<>();
        generatePuzzles.make(
                new GeneratePuzzles.Request(
                        PuzzleKind.REGIONS, side, chosen, 1, OptionalLong.empty(), invocation.timeout()),
                made::add);
        return made.stream().findFirst();
    }

    private Puzzle open(Invocation invocation) {
        if (daily || level != null) {
            throw new BadInputException("cli.not-together", daily ? "--daily" : "--level", "--puzzle, --board");
        }
        if ("-".equals(source.file)) {
            throw new BadInputException("cli.regions.stdin-taken");
        }
        List<RegionFile.Entry> entries = source.open(invocation, boards).entries();
        RegionBoard board = entries.get(0).board();
        if (size != null && OptionValues.size(size, Limit.PUZZLE) != board.size()) {
            throw new BadInputException("cli.puzzle-size", size, board.size());
        }
        Puzzle puzzle = boards.toPlay(board);
        if (entries.size() > 1) {
            invocation.warn(Message.of("cli.regions.first-of", entries.size()));
        }
        if (puzzle.level().isEmpty()) {
            invocation.warn(Message.of("puzzle.any-solution-wins"));
        }
        return puzzle;
    }
}
