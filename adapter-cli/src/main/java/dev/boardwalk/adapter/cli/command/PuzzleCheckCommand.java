package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The {@code check} command of a type of puzzle, as in {@code regions check}, says whether the answers in some files solve one board. */
@Command(name = "check")
final class PuzzleCheckCommand implements Subcommand {
    private final CheckAnswers checkAnswers;
    private final Provider<ResultFiles> resultFiles;
    private final OpenBoards boards;
    private final StarsOption stars;

    @Mixin
    final PuzzleSourceOptions source = new PuzzleSourceOptions();

    @Mixin
    final CheckOptions files = new CheckOptions();

    @Option(names = "--queen", paramLabel = "SYMBOL", converter = Converters.Symbol.class)
    @Nullable
    String queen;

    @Inject
    PuzzleCheckCommand(
            CheckAnswers checkAnswers, Provider<ResultFiles> resultFiles, OpenBoards boards, PuzzleTypes types) {
        this.checkAnswers = checkAnswers;
        this.resultFiles = resultFiles;
        this.boards = boards;
        stars = new StarsOption(types);
    }

    @Override
    public void addOptions(CommandSpec command) {
        stars.offerIn(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        files.refuseStdinTwice(source.file);
        PuzzleFile file = source.open(stars.variant(invocation), invocation, boards);
        if (file.hasSeveral()) {
            throw new BadInputException("cli.check.one-board", file.count());
        }
        PuzzleBoard board = file.first(1).get(0).intact().board();
        ReadOptions options = files.optionsForQueens(invocation, queen);
        return files.run(
                invocation,
                checkAnswers,
                new CheckAnswers.PuzzleRequest(board, files.rules(), options, invocation.timeout()),
                FaultPicture.ofPuzzle(board),
                resultFiles);
    }
}
