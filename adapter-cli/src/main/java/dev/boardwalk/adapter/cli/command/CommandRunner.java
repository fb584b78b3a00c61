package dev.boardwalk.adapter.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import dev.boardwalk.adapter.cli.svg.SvgDrawing;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.Messages;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Runs a command whose options have been parsed, under the two options that concern the whole run: it holds the command
 * to {@code --timeout}, and sends its result to stdout or to the file after {@code --output}. That file is written as a
 * draft, which takes the place of an older file only if the command ends with a result.
 */
public final class CommandRunner {
    private final Streams streams;
    private final Provider<ResultFiles> resultFiles;
    private final Ticker ticker;

    @Inject
    public CommandRunner(Streams streams, Provider<ResultFiles> resultFiles, Ticker ticker) {
        this.streams = streams;
        this.resultFiles = resultFiles;
        this.ticker = ticker;
    }

    public ExitCode run(CommandSpec parsed, Messages messages) {
        RootCommand root = (RootCommand) parsed.root().userObject();
        Subcommand command = (Subcommand) parsed.userObject();
        Deadline deadline = new Deadline(ticker::nanos, Optional.ofNullable(root.timeout));
        Watchdog watchdog = new Watchdog();
        Supplier<ExitCode> work = () -> runAndDeliver(parsed, messages, deadline, watchdog);
        if (deadline.limit().isEmpty() || command.limitsEachRow()) {
            return work.get();
        }
        return watchdog.run(
                work, deadline.limit().get(), () -> new Notices(streams, false).error(messages.say("cli.timeout")));
    }

    private ExitCode runAndDeliver(CommandSpec parsed, Messages messages, Deadline deadline, Watchdog watchdog) {
        RootCommand root = (RootCommand) parsed.root().userObject();
        Subcommand command = (Subcommand) parsed.userObject();
        Optional<String> file = root.outputFile();
        if (file.isEmpty()) {
            return run(
                    command,
                    root.invocation(
                            parsed.parent().name(),
                            streams,
                            new Output(streams.out(), streams.textCharset()),
                            messages,
                            deadline));
        }
        try (ResultFiles.Draft draft = resultFiles.get().open(file.get(), inputsOf(parsed))) {
            Invocation invocation = root.invocation(
                    parsed.parent().name(),
                    streams.writingTo(
                            draft.stream(), SystemStreams.isPipe(file.get()) ? Streams.Kind.PIPE : Streams.Kind.FILE),
                    new Output(draft.stream(), UTF_8),
                    messages,
                    deadline);
            ExitCode code = run(command, invocation);
            // An empty result makes a new file, but it never takes the place of an older one.
            Output out = invocation.out();
            boolean isWorthKeeping = draft.replacesAFile()
                    ? out.hasWritten() && !out.lacksAResult()
                    : out.hasWritten() || code == ExitCode.DONE;
            if ((code.hasResult() || out.isWhole()) && isWorthKeeping && watchdog.disarm()) {
                draft.commit();
            } else if (draft.replacesAFile()) {
                invocation.notices().note(messages.say("cli.output-kept", file.get()));
            }
            return code;
        } catch (IOException e) {
            throw new Output.WriteException(e);
        }
    }

    private static ExitCode run(Subcommand command, Invocation invocation) {
        try {
            ExitCode code =
                    invocation.formatChoice().wantsPng() ? runAndDraw(command, invocation) : command.run(invocation);
            invocation.out().flush();
            return code;
        } catch (Output.WriteException e) {
            if (invocation.streams().isClosedPipe(e)) {
                return ExitCode.DONE;
            }
            throw e;
        } finally {
            invocation.notices().redraw("");
        }
    }

    private static ExitCode runAndDraw(Subcommand command, Invocation invocation) {
        SvgDrawing drawing = new SvgDrawing();
        ExitCode code = command.run(invocation.writingTo(drawing.out()));
        drawing.out().flush();
        if (drawing.out().hasWritten()) {
            drawing.writePng(invocation.out());
        }
        if (drawing.out().isWhole()) {
            invocation.out().markAsWhole();
        }
        return code;
    }

    /** Every argument that names a file is labelled FILE in the help, so a new one cannot be forgotten here. */
    private List<String> inputsOf(CommandSpec parsed) {
        Stream<String> named = parsed.args().stream()
                .filter(argument -> argument.paramLabel().equals("FILE") && !argument.inherited())
                .flatMap(argument -> argument.stringValues().stream())
                .filter(name -> !name.equals("-"));
        return Stream.concat(named, streams.inKind() == Streams.Kind.FILE ? Stream.of("/dev/stdin") : Stream.empty())
                .toList();
    }
}
