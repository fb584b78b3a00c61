package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.StepWriters;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The option that both {@code trace} commands share, a limit on the steps. It also runs and prints the trace. */
final class TraceOptions {
    @Option(names = "--limit", paramLabel = "K", converter = Converters.FromOne.class)
    long limit = Long.MAX_VALUE;

    ExitCode trace(Invocation invocation, TraceSearch traceSearch, SteppedSearch<?> search, SquareNotation notation) {

        Consumer<Step> writer = invocation.format(Format.TEXT, Format.JSON) == Format.JSON
                ? StepWriters.json(invocation.out())
                : StepWriters.text(invocation.out(), invocation.messages().withSquareNames(notation));
        invocation.notices().noteAtTerminal(invocation.messages().say(notation.rule()));
        return traceSearch.trace(search, limit, invocation.timeout(), writer)
                ? ExitCode.DONE
                : invocation.giveUp(Message.of("cli.list.timeout"));
    }
}
