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

/** The {@code queens list} command prints all the solutions of a board, each as soon as it is found. */
@Command(name = "list")
final class QueensListCommand implements Subcommand {
    private final SolveQueens solveQueens;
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
    QueensListCommand(SolveQueens solveQueens, OpenBoards boards) {
        this.boards = boards;
        this.solveQueens = solveQueens;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        board.requireEmptyFor("--distinct", distinct);
        QueensProblem problem = board.problem(invocation, boards, Limit.QUEENS_LIST, Limit.QUEENS_LIST);
        SquareNotation notation = SquareNotation.forQueens(problem.size(), invocation.coords());
        SolveQueens.ListRequest request =
                new SolveQueens.ListRequest(problem, distinct, offset, limit, invocation.timeout());
        Format format = invocation.format(
                Format.TEXT, Format.PLAIN, Format.BOARD, Format.JSON, Format.CSV, Format.FEN, Format.SVG);
        SolutionWriter writer =
                SolutionWriter.of(format, invocation.out(), problem, notation, invocation.streams(), true);
        SolveQueens.ListResult listed = solveQueens.list(request, new SolutionPrinter(invocation, writer));
        writer.finish();
        if (listed.gaveUp()) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        if (listed.found() > request.offset()) {
            return ExitCode.DONE;
        }
        return invocation.answerNo(
                listed.obstacle()
                        .map(reason -> QueensReasons.of(reason, problem).message())
                        .orElse(Message.of("cli.list.past-the-end", listed.found())),
                notation);
    }

    /** Writes each solution. If the search goes on for long without finding one, it says so once. */
    private static final class SolutionPrinter implements SolveQueens.Listener {
        private static final Duration SLOW_NOTE_DELAY = Duration.ofSeconds(3);

        private final Invocation invocation;
        private final SolutionWriter writer;
        private boolean slowNoteShown;

        SolutionPrinter(Invocation invocation, SolutionWriter writer) {
            this.invocation = invocation;
            this.writer = writer;
        }

        @Override
        public void found(SolveQueens.Solution solution) {
            writer.write(solution);
        }

        @Override
        public void searching(Duration timeWithoutSolution) {
            invocation.out().flush();
            if (!slowNoteShown && timeWithoutSolution.compareTo(SLOW_NOTE_DELAY) >= 0) {
                slowNoteShown = true;
                invocation.notices().note(invocation.messages().say("cli.list.slow"));
            }
        }
    }
}
