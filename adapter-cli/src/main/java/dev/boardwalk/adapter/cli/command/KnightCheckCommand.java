package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight check} command says whether the answers in some files are tours, and if not, why. */
@Command(name = "check")
final class KnightCheckCommand implements Subcommand {
    private final CheckAnswers checkAnswers;
    private final Provider<ResultFiles> resultFiles;
    private final OpenBoards boards;

    @Mixin
    final CheckOptions files = new CheckOptions();

    @Option(names = "--size", paramLabel = "SIZE", converter = Converters.BoardSize.class)
    @Nullable
    Dimensions size;

    @Option(names = "--start", paramLabel = "SQ")
    @Nullable
    String start;

    @Option(names = "--closed")
    boolean closed;

    @Option(names = "--blocked", paramLabel = "SQ")
    List<String> blocked = new ArrayList<>();

    @Option(names = "--board", paramLabel = "FILE", descriptionKey = "knight.board")
    @Nullable
    String boardFile;

    @Option(names = "--all")
    boolean all;

    @Inject
    KnightCheckCommand(CheckAnswers checkAnswers, Provider<ResultFiles> resultFiles, OpenBoards boards) {
        this.boards = boards;
        this.checkAnswers = checkAnswers;
        this.resultFiles = resultFiles;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Optional<TourProblem> drawn =
                Optional.ofNullable(boardFile).map(file -> StartOptions.readBoard(invocation, boards, file, size));
        Optional<Dimensions> board = drawn.map(TourProblem::dimensions).or(() -> Optional.ofNullable(size));
        Optional.ofNullable(start).ifPresent(text -> checkSquare(invocation, "--start", text, board));
        blocked.forEach(text -> checkSquare(invocation, "--blocked", text, board));
        // A request holds its squares as the user would type them.
        SquareNotation typed = SquareNotation.forKnight(board.orElse(Dimensions.square(8)), invocation.coords());
        Stream<String> holes = drawn.stream()
                .flatMap(problem -> problem.board().holes().stream())
                .map(typed::name);
        CheckAnswers.TourRequest request = new CheckAnswers.TourRequest(
                board,
                Optional.ofNullable(start)
                        .or(() -> drawn.flatMap(TourProblem::start).map(typed::name)),
                closed,
                Stream.concat(blocked.stream(), holes).toList(),
                all,
                files.rules(),
                files.options(
                        invocation,
                        Optional.empty(),
                        AnswerForm.GRID,
                        AnswerForm.SQUARES,
                        AnswerForm.MOVES,
                        AnswerForm.JSON),
                invocation.timeout());
        return files.run(invocation, checkAnswers, request, FaultPicture.ofTour(), resultFiles);
    }

    /**
     * Rejects a bad square before any file is read. Without {@code --size} the board is not known yet, so any square
     * that exists on some board is accepted.
     */
    private static void checkSquare(Invocation invocation, String option, String text, Optional<Dimensions> board) {
        SquareNotation notation = SquareNotation.forKnight(board.orElse(Dimensions.square(8)), invocation.coords());
        boolean onSomeBoard = notation.read(text)
                .filter(square -> square.col() >= 0
                        && (notation.isNumeric(text)
                                ? square.row() >= 0
                                : square.row() < notation.dimensions().rows()))
                .isPresent();
        if (board.isPresent() || !onSomeBoard) {
            invocation.square(option, text, notation);
        }
    }
}
