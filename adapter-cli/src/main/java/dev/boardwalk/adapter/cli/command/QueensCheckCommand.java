package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code queens check} command says whether the answers in some files solve N-Queens, and if not, why. */
@Command(name = "check")
final class QueensCheckCommand implements Subcommand {
    private final CheckAnswers checkAnswers;
    private final Provider<ResultFiles> resultFiles;
    private final OpenBoards boards;
    private final PuzzleTypes types;

    @Mixin
    final CheckOptions files = new CheckOptions();

    @Option(names = "--size", paramLabel = "N", converter = Converters.CheckedSize.class)
    @Nullable
    Integer size;

    @Option(names = "--all")
    boolean all;

    @Option(names = "--distinct")
    boolean distinct;

    @Option(names = "--queen", paramLabel = "SYMBOL", converter = Converters.Symbol.class)
    @Nullable
    String queen;

    @Mixin
    final BoardContentOptions content = new BoardContentOptions();

    @Option(names = "--puzzle", paramLabel = "ID")
    @Nullable
    String puzzleId;

    @Inject
    QueensCheckCommand(
            CheckAnswers checkAnswers, Provider<ResultFiles> resultFiles, OpenBoards boards, PuzzleTypes types) {
        this.types = types;
        this.checkAnswers = checkAnswers;
        this.resultFiles = resultFiles;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        refuseConflicts();
        CheckAnswers.QueensRequest request = new CheckAnswers.QueensRequest(
                OptionValues.optional(size),
                all,
                distinct,
                board(invocation),
                files.rules(),
                files.optionsForQueens(invocation, queen),
                invocation.timeout());
        return files.run(invocation, checkAnswers, request, FaultPicture.ofQueens(), resultFiles);
    }

    private void refuseConflicts() {
        if (files.last && all) {
            throw new BadInputException("cli.not-together", "--last", "--all");
        }
        if (distinct && !all) {
            throw new BadInputException("cli.needs", "--distinct", "--all");
        }
        if (distinct && puzzleId != null) {
            throw new BadInputException("cli.not-together", "--distinct", "--puzzle");
        }
        content.requireEmptyFor("--distinct", distinct);
        content.requireEmptyFor("--puzzle", puzzleId != null);
        files.refuseStdinTwice(content.file);
    }

    /** The board that the answers must respect. There is none if they are for an empty board. */
    private Optional<QueensProblem> board(Invocation invocation) {
        if (puzzleId != null) {
            return Optional.of(puzzle(puzzleId));
        }
        return content.isEmpty()
                ? Optional.empty()
                : Optional.of(content.problem(
                        invocation, boards, size == null ? null : size.toString(), Limit.CONSTRAINED_SOLVE));
    }

    private QueensProblem puzzle(String id) {
        QueensProblem problem =
                QueensProblem.of(OptionValues.parseOption("--puzzle", () -> boards.puzzle(types.withCode("queens"), id))
                        .board());
        if (size != null && size != problem.size()) {
            throw new BadInputException("cli.puzzle-size", size, problem.size());
        }
        return problem;
    }
}
