package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.port.in.OpenBoards;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code queens play} command lets the user place queens as a game, on an empty board or in a puzzle. */
@Command(name = "play")
final class QueensPlayCommand implements Subcommand {
    private final GameLoop loop;
    private final OpenBoards boards;
    private final PuzzleTypes types;

    @Parameters(arity = "0..1", paramLabel = "N", converter = Converters.GameSize.class)
    @Nullable
    Integer size;

    @Option(names = "--puzzle", paramLabel = "ID")
    @Nullable
    String id;

    @Inject
    QueensPlayCommand(GameLoop loop, OpenBoards boards, PuzzleTypes types) {
        this.types = types;
        this.loop = loop;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        int side = size == null ? 8 : size;
        Optional<Puzzle> puzzle = Optional.ofNullable(id)
                .map(text -> OptionValues.parseOption(
                        "--puzzle", () -> boards.puzzle(types.withCode(invocation.group()), text)));
        if (puzzle.isPresent() && size != null && puzzle.get().board().size() != side) {
            throw new BadInputException(
                    "cli.puzzle-size", side, puzzle.get().board().size());
        }
        return loop.play(
                invocation,
                puzzle.map(Match::forPoints).orElseGet(() -> QueensMatches.onEmptyBoard(side)),
                Optional.empty());
    }
}
