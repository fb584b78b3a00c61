package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SolutionWriter;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.QueensReasons;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The {@code queens list} command prints all the solutions of a board, each as soon as it is found. With
 * {@code --distinct}, it leaves out those that are turns or mirror images of an earlier one.
 */
@Command(name = "list")
final class QueensListCommand implements Subcommand {
    private final SolveQueens solveQueens;
    private final OpenBoards boards;

    @Mixin
    final BoardOptions board = new BoardOptions();

    @Option(names = "--distinct")
    boolean distinct;

    @Mixin
    final ListOptions list = new ListOptions();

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
                new SolveQueens.ListRequest(problem, distinct, list.range(), invocation.timeout());
        Format format = invocation.format(
                Format.TEXT, Format.PLAIN, Format.BOARD, Format.JSON, Format.CSV, Format.FEN, Format.SVG);
        SolutionWriter writer =
                SolutionWriter.of(format, invocation.out(), problem, notation, invocation.streams(), true);
        ListResult<NoSolution> listed =
                solveQueens.list(request, ListOptions.printing(invocation, writer::write, Message.of("cli.list.slow")));
        writer.finish();
        return list.end(
                invocation,
                listed,
                listed.obstacle()
                        .map(reason -> QueensReasons.of(reason, problem).message())
                        .orElse(Message.of("cli.list.past-the-end", listed.found())),
                notation);
    }
}
