package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.domain.board.Dimensions;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight check} command says whether the answers in some files are tours, and if not, why. */
@Command(name = "check")
final class KnightCheckCommand implements Subcommand {
    private final CheckAnswers checkAnswers;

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

    @Inject
    KnightCheckCommand(CheckAnswers checkAnswers) {
        this.checkAnswers = checkAnswers;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        if (files.total && !blocked.isEmpty()) {
            throw new BadInputException("cli.not-together", "--total", "--blocked");
        }
        Optional<Dimensions> board = Optional.ofNullable(size);
        Optional.ofNullable(start).ifPresent(text -> checkSquare(invocation, "--start", text, board));
        blocked.forEach(text -> checkSquare(invocation, "--blocked", text, board));
        CheckAnswers.TourRequest request = new CheckAnswers.TourRequest(
                board,
                Optional.ofNullable(start),
                closed,
                blocked,
                files.rules(),
                files.options(
                        invocation,
                        Optional.empty(),
                        AnswerForm.GRID,
                        AnswerForm.SQUARES,
                        AnswerForm.MOVES,
                        AnswerForm.JSON),
                invocation.timeout());
        return files.run(
                invocation,
                FaultPicture.ofTour(invocation.out()),
                (sources, reports) -> checkAnswers.checkTours(sources, request, reports),
                (sources, reports) -> checkAnswers.checkToursByStudent(sources, request, reports));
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
