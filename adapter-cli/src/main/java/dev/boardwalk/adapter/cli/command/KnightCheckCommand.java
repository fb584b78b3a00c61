package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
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

/** Whether the answers in some files are tours, and if not, why. */
@Command(name = "check")
final class KnightCheckCommand implements Subcommand {
    private final CheckAnswers checking;

    @Mixin
    final CheckOptions files = new CheckOptions();

    @Option(names = "--size", paramLabel = "SIZE")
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
    KnightCheckCommand(CheckAnswers checking) {
        this.checking = checking;
    }

    @Override
    public ExitCode run(Invocation call) {
        Optional<Dimensions> board = Optional.ofNullable(size);
        Optional.ofNullable(start).ifPresent(text -> checkSquare(call, "--start", text, board));
        blocked.forEach(text -> checkSquare(call, "--blocked", text, board));
        CheckAnswers.TourRequest request = new CheckAnswers.TourRequest(
                board,
                Optional.ofNullable(start),
                closed,
                blocked,
                files.options(call, AnswerForm.GRID, AnswerForm.SQUARES, AnswerForm.MOVES, AnswerForm.JSON),
                call.timeout());
        return files.run(
                call,
                FaultPicture.ofTour(call.out()),
                (sources, reports) -> checking.checkTours(sources, request, reports));
    }

    /** Without a size, any square will do that some board has. */
    private static void checkSquare(Invocation call, String option, String text, Optional<Dimensions> board) {
        SquareNotation notation = SquareNotation.forKnight(board.orElse(Dimensions.square(8)), call.coords());
        boolean onSomeBoard = notation.read(text)
                .filter(square -> square.col() >= 0
                        && (notation.isNumeric(text)
                                ? square.row() >= 0
                                : square.row() < notation.dimensions().rows()))
                .isPresent();
        if (board.isPresent() || !onSomeBoard) {
            call.square(option, text, notation);
        }
    }
}
