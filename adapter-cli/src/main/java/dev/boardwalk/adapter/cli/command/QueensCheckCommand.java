package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.port.in.CheckAnswers;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code queens check} command says whether the answers in some files solve N-Queens, and if not, why. */
@Command(name = "check")
final class QueensCheckCommand implements Subcommand {
    private final CheckAnswers checkAnswers;

    @Mixin
    final CheckOptions files = new CheckOptions();

    @Option(names = "--size", paramLabel = "N", converter = Converters.CheckedSize.class)
    @Nullable
    Integer size;

    @Option(names = "--all")
    boolean all;

    @Inject
    QueensCheckCommand(CheckAnswers checkAnswers) {
        this.checkAnswers = checkAnswers;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        CheckAnswers.QueensRequest request = new CheckAnswers.QueensRequest(
                OptionValues.optional(size),
                all,
                false,
                Optional.empty(),
                MarkingRules.EVERY_ANSWER,
                files.options(
                        invocation,
                        AnswerForm.COLUMNS,
                        AnswerForm.PACKED,
                        AnswerForm.GRID,
                        AnswerForm.SQUARES,
                        AnswerForm.FEN,
                        AnswerForm.JSON),
                invocation.timeout());
        return files.run(
                invocation,
                FaultPicture.ofQueens(invocation.out(), invocation.streams()),
                (sources, reports) -> checkAnswers.checkQueens(sources, request, reports));
    }
}
