package dev.boardwalk.adapter.cli;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.adapter.cli.command.CommandRunner;
import dev.boardwalk.adapter.cli.command.CommandTree;
import dev.boardwalk.adapter.cli.command.RootCommand;
import dev.boardwalk.adapter.cli.command.Subcommand;
import dev.boardwalk.adapter.cli.command.TuiCommand;
import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.value.BadValueException;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.slf4j.ILoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * Runs one command line, and turns every way in which it can end into a message and an exit code. The picocli library
 * parses the arguments, and {@link CommandRunner} runs the command that they name. If they name none at a terminal, the
 * {@code tui} command runs, which opens the full-screen UI.
 */
public final class Cli {
    private static final String MESSAGE_BUNDLE = "dev.boardwalk.adapter.cli.messages";
    static final String HELP = "dev.boardwalk.adapter.cli.help";

    private final Streams streams;
    private final CommandTree commands;
    private final CommandRunner runner;
    private final Verbosity verbosity;
    private final ILoggerFactory logs;

    @Inject
    public Cli(Streams streams, CommandTree commands, CommandRunner runner, Verbosity verbosity, ILoggerFactory logs) {
        this.runner = runner;
        this.streams = streams;
        this.commands = commands;
        this.verbosity = verbosity;
        this.logs = logs;
    }

    /** Has picocli read a command's annotations. It is far slower at that the first time, while its classes load. */
    public static void preload() {
        new CommandLine(new RootCommand()).parseArgs();
    }

    public int run(String... arguments) {
        EarlyOptions early = EarlyOptions.scan(List.of(arguments));
        if (early.verbose()) {
            verbosity.logTo(streams.err());
        }
        Messages messages = new Messages(
                early.language().orElse(Language.of(streams.environment(), Locale.getDefault())), MESSAGE_BUNDLE);

        Notices notices = new Notices(streams, /* quiet= */ false);
        try {
            return dispatch(arguments, messages).number();
        } catch (ParameterException e) {
            notices.error(messages.say("cli.error", UsageErrors.explain(e)));
            return ExitCode.BAD_INPUT.number();
        } catch (BadInputException e) {
            notices.error(messages.say("cli.error", e.explanation()));
            return ExitCode.BAD_INPUT.number();
        } catch (MachineException e) {
            logs.getLogger(Cli.class.getName()).error("The machine failed", e);
            notices.error(messages.say("cli.failed", e.explanation()));
            return ExitCode.FAILED.number();
        } catch (RuntimeException | Error e) {

            logs.getLogger(Cli.class.getName()).error("The command failed", e);
            notices.error(messages.say("cli.failed", describeFailure(e)));
            return ExitCode.FAILED.number();
        }
    }

    private ExitCode dispatch(String[] arguments, Messages messages) {
        List<CommandLine> matched = parse(arguments);

        CommandLine last = matched.get(matched.size() - 1);
        for (CommandLine command : matched) {
            if (command.isUsageHelpRequested()) {
                return print(help(last, messages));
            }
            if (command.isVersionHelpRequested()) {
                return print("boardwalk "
                        + Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)")
                        + "\n");
            }
        }

        if (matched.size() == 1 && TuiCommand.canRun(streams)) {
            last = requireNonNull(last.getSubcommands().get("tui"));
        }
        if (last.getCommand() instanceof Subcommand) {
            return runner.run(last.getCommandSpec(), messages);
        }
        new Notices(streams, /* quiet= */ false).error(help(last, messages).stripTrailing());
        return ExitCode.BAD_INPUT;
    }

    private ExitCode print(String text) {
        try {
            new Output(streams.out(), streams.textCharset()).text(text).flush();
        } catch (Output.WriteException e) {
            if (!streams.isClosedPipe(e)) {
                throw e;
            }
        }
        return ExitCode.DONE;
    }

    /**
     * Parses the arguments, and returns the commands that they name, from the root down. To start quickly, the first
     * attempt loads only the commands whose names occur in the arguments. Error messages and lists of commands need all
     * of them, so in those cases the arguments are parsed again.
     */
    private List<CommandLine> parse(String[] arguments) {
        try {
            boolean terminal = TuiCommand.canRun(streams);
            List<CommandLine> matched = commands.parser(
                            name -> Arrays.asList(arguments).contains(name) || (terminal && name.equals("tui")))
                    .parseArgs(arguments)
                    .asCommandLineList();
            CommandLine last = matched.get(matched.size() - 1);
            boolean opensUi = terminal && matched.size() == 1 && !last.isUsageHelpRequested();
            if (opensUi || last.getCommand() instanceof Subcommand) {
                return matched;
            }
        } catch (ParameterException raisedAgainBelow) {
            // The full parser below fails too, and its error can list or suggest other commands.
        }
        try {
            return commands.parser(name -> true).parseArgs(arguments).asCommandLineList();
        } catch (ParameterException e) {
            if (e.getCause() instanceof BadValueException) {
                return parseIfHelpRequested(arguments).orElseThrow(() -> e);
            }
            throw e;
        }
    }

    /** Returns the commands that the arguments name, if they ask for help or the version despite a bad value. */
    private Optional<List<CommandLine>> parseIfHelpRequested(String[] arguments) {
        CommandLine parser = commands.parser(name -> true);
        tolerateErrors(parser);
        return Optional.of(parser.parseArgs(arguments).asCommandLineList())
                .filter(matched -> matched.stream()
                        .anyMatch(command -> command.isUsageHelpRequested() || command.isVersionHelpRequested()));
    }

    private static void tolerateErrors(CommandLine command) {
        command.getCommandSpec().parser().collectErrors(true);
        command.getSubcommands().values().forEach(Cli::tolerateErrors);
    }

    private static String help(CommandLine command, Messages messages) {
        command.getCommandSpec()
                .root()
                .commandLine()
                .setResourceBundle(messages.language().bundle(HELP));
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .longOptionsMaxWidth(24);
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    private static Message describeFailure(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return Message.of("cli.out-of-memory", Runtime.getRuntime().maxMemory() >> 20);
        }
        if (failure instanceof Output.WriteException) {
            return Message.of("cli.write-failed", String.valueOf(failure.getMessage()));
        }
        if (failure instanceof NoClassDefFoundError
                && String.valueOf(failure.getMessage()).matches("javax?/(awt|swing|imageio)/.*")) {
            return Message.of("cli.no-desktop-module");
        }
        return Message.of("cli.bug", failure.toString());
    }
}
