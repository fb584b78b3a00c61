package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.StepWriters;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How far a trace goes, and how it is written. */
final class TraceOptions {
    @Option(names = "--limit", paramLabel = "K")
    @Nullable
    String limit;

    ExitCode trace(Invocation call, TraceSearch watching, SteppedSearch<?> search, SquareNotation notation) {
        long most = limit == null ? Long.MAX_VALUE : OptionValues.number("--limit", limit, 1, Long.MAX_VALUE);
        Consumer<Step> writer = call.format(Format.TEXT, Format.JSON) == Format.JSON
                ? StepWriters.json(call.out())
                : StepWriters.text(call.out(), call.messages().naming(notation));
        call.notices().aside(call.messages().say(notation.rule()));
        return watching.trace(search, most, call.timeout(), writer)
                ? ExitCode.DONE
                : call.giveUp(Message.of("cli.list.timeout"));
    }
}
