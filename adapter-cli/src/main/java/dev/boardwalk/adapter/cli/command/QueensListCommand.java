package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SolutionWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.QueensReasons;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** All solutions, each printed as it is found. */
@Command(name = "list")
final class QueensListCommand implements Subcommand {
    private final SolveQueens solving;
    private final OpenBoards boards;

    @Mixin
    final BoardOptions board = new BoardOptions();

    @Option(names = "--distinct")
    boolean distinct;

    @Option(names = "--offset", paramLabel = "K", converter = Converters.FromZero.class)
    long offset;

    @Option(names = "--limit", paramLabel = "K", converter = Converters.FromOne.class)
    long limit = Long.MAX_VALUE;

    @Inject
    QueensListCommand(SolveQueens solving, OpenBoards boards) {
        this.boards = boards;
        this.solving = solving;
    }

    @Override
    public ExitCode run(Invocation call) {
        board.refuseWith("--distinct", distinct);
        QueensProblem problem = board.problem(call, boards, Limit.QUEENS_LIST, Limit.QUEENS_LIST);
        SquareNotation notation = SquareNotation.forQueens(problem.size(), call.coords());
        SolveQueens.ListRequest request = new SolveQueens.ListRequest(problem, distinct, offset, limit, call.timeout());
        Format format =
                call.format(Format.TEXT, Format.PLAIN, Format.BOARD, Format.JSON, Format.CSV, Format.FEN, Format.SVG);
        SolutionWriter writer = SolutionWriter.of(format, call.out(), problem, notation, call.streams(), true);
        SolveQueens.Listed listed = solving.list(request, new Printer(call, writer));
        writer.finish();
        if (listed.gaveUp()) {
            return call.giveUp(Message.of("cli.list.timeout"));
        }
        if (listed.found() > request.offset()) {
            return ExitCode.DONE;
        }
        return call.answerNo(
                listed.obstacle()
                        .map(reason -> QueensReasons.of(reason, problem).message())
                        .orElse(Message.of("cli.list.past-the-end", listed.found())),
                notation);
    }

    private static final class Printer implements SolveQueens.Listener {
        private static final Duration PATIENCE = Duration.ofSeconds(3);

        private final Invocation call;
        private final SolutionWriter writer;
        private boolean pointed;

        Printer(Invocation call, SolutionWriter writer) {
            this.call = call;
            this.writer = writer;
        }

        @Override
        public void found(SolveQueens.Solution solution) {
            writer.write(solution);
        }

        @Override
        public void searching(Duration fruitless) {
            call.out().flush();
            if (!pointed && fruitless.compareTo(PATIENCE) >= 0) {
                pointed = true;
                call.notices().note(call.messages().say("cli.list.slow"));
            }
        }
    }
}
