package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SolutionWriter;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** All solutions, each printed as it is found. */
@Command(name = "list")
final class QueensListCommand implements Subcommand {
    private final Solving solving;

    @Parameters(arity = "0..1", paramLabel = "N")
    String size = "8";

    @Option(names = "--offset", paramLabel = "K")
    String offset = "0";

    @Option(names = "--limit", paramLabel = "K")
    @Nullable
    String limit;

    @Inject
    QueensListCommand(Solving solving) {
        this.solving = solving;
    }

    @Override
    public ExitCode run(Invocation call) {
        int n = Values.size(size, Limit.QUEENS_LIST);
        Solving.ListRequest request = new Solving.ListRequest(
                QueensProblem.empty(n),
                Values.number("--offset", offset, 0, Long.MAX_VALUE),
                limit == null ? Long.MAX_VALUE : Values.number("--limit", limit, 1, Long.MAX_VALUE),
                call.timeout());
        Format format = call.format(Format.TEXT, Format.PLAIN, Format.BOARD, Format.JSON);
        SolutionWriter writer =
                SolutionWriter.of(format, call.out(), SquareNotation.forQueens(n, call.coords()), call.streams());
        Solving.Listed listed = solving.list(request, new Printer(call, writer));
        if (listed.gaveUp()) {
            return call.giveUp(Message.of("cli.list.timeout"));
        }
        if (listed.found() > request.offset()) {
            return ExitCode.DONE;
        }
        return call.answerNo(
                call.messages(),
                listed.found() == 0
                        ? Message.of("queens.none", n)
                        : Message.of("cli.list.past-the-end", listed.found()));
    }

    private record Printer(Invocation call, SolutionWriter writer) implements Solving.Listener {
        @Override
        public void found(Solving.Solution solution) {
            writer.write(solution);
        }

        @Override
        public void searching(Duration fruitless) {
            call.out().flush();
        }
    }
}
