package dev.boardwalk.adapter.cli;

import dev.boardwalk.adapter.cli.command.CommandTree;
import dev.boardwalk.application.text.Language;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;

/**
 * Generates the man page and the shell completion script. Both are made from the commands' own definitions, so they are
 * always up to date.
 */
public final class ShellSupport {
    private final CommandLine root;

    @Inject
    public ShellSupport(CommandTree commands) {
        root = commands.parser(name -> true).setResourceBundle(Language.EN.bundle(Cli.HELP));
    }

    /** Returns the completion script, which works in both bash and zsh. */
    public String completion() {
        return AutoComplete.bash("boardwalk", root);
    }

    public String manPage() {
        CommandLine.Model.CommandSpec program = root.getCommandSpec();
        StringBuilder page = new StringBuilder(".TH BOARDWALK 1\n.SH NAME\nboardwalk \\- ")
                .append(toRoff(program.usageMessage().header()))
                .append("\n.SH EXAMPLES\n")
                .append(examples(program))
                .append(".SH OPTIONS\nThese go before or after any command.\n");
        program.options().forEach(option -> page.append(manEntry(option)));
        page.append(".SH COMMANDS\n");
        leafCommands(root).forEach(command -> {
            page.append(".SS ")
                    .append(command.qualifiedName())
                    .append('\n')
                    .append(toRoff(command.usageMessage().header()))
                    .append('\n');
            page.append(examples(command));
            command.args().stream()
                    .filter(argument -> !argument.inherited()
                            || !Arrays.equals(
                                    argument.description(), argument.root().description()))
                    .forEach(argument -> page.append(manEntry(argument)));
        });
        return page.append(".SH EXIT STATUS\n")
                .append(toRoff(program.usageMessage().footer()))
                .append('\n')
                .toString();
    }

    private static Stream<CommandLine.Model.CommandSpec> leafCommands(CommandLine parent) {
        return parent.getSubcommands().values().stream()
                .flatMap(child ->
                        child.getSubcommands().isEmpty() ? Stream.of(child.getCommandSpec()) : leafCommands(child));
    }

    private static String examples(CommandLine.Model.CommandSpec command) {
        return ".PP\n.nf\n  " + toRoff(command.usageMessage().description()) + "\n.fi\n";
    }

    private static String manEntry(CommandLine.Model.ArgSpec argument) {
        String name = argument instanceof CommandLine.Model.OptionSpec option
                ? option.longestName() + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
                : argument.paramLabel();
        return ".TP\n.B " + toRoff(name) + "\n" + toRoff(argument.description()) + "\n";
    }

    /** Joins lines of help, and escapes them for roff, the markup language of man pages. */
    private static String toRoff(String... lines) {
        return String.join("\n", lines)
                .replace("%n", "\n")
                .strip()
                .replace("\\", "\\e")
                .replace("-", "\\-")
                .replace("'", "\\(aq");
    }
}
