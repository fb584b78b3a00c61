package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CountWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The number of solutions. */
@Command(name = "count")
final class QueensCountCommand implements Subcommand {
    private final Counting counting;

    @Parameters(arity = "0..1", paramLabel = "N")
    String size = "8";

    @Inject
    QueensCountCommand(Counting counting) {
        this.counting = counting;
    }

    @Override
    public ExitCode run(Invocation call) {
        int n = Values.size(size, Limit.QUEENS_COUNT);
        CountWriter writer = new CountWriter(call.out(), call.format(Format.TEXT, Format.JSON, Format.CSV));
        Optional<BigInteger> count = counting.countQueens(n, call.timeout());
        if (count.isEmpty()) {
            return call.giveUp(Message.of("cli.count.timeout"));
        }
        writer.write(List.of(new CountWriter.Key("n", n)), "all", count.get(), false);
        return ExitCode.DONE;
    }
}
