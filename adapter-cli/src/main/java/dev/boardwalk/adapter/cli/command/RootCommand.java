package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * Declares the options that every command shares, such as {@code --lang} and {@code --timeout}. It stands for the word
 * {@code boardwalk}, at the root of the tree of commands, and does no work itself.
 *
 * <p>The picocli library fills in the fields from the arguments, and {@code INHERIT} lets an option also follow a later
 * word, as in {@code boardwalk queens list --lang zh}. A field is null or false if its option was not given.
 * {@link CommandRunner} then calls {@link #invocation} to pass the values to the chosen command.
 */
@Command(name = "boardwalk")
public final class RootCommand {
    @Option(names = "--format", paramLabel = "F", scope = ScopeType.INHERIT)
    @Nullable
    String format;

    @Option(names = "--output", paramLabel = "FILE", scope = ScopeType.INHERIT)
    @Nullable
    String output;

    /** How squares are written: as chess names such as {@code a1}, or as pairs of numbers in one of three ways. */
    @Option(names = "--coords", paramLabel = "C", scope = ScopeType.INHERIT, converter = Converters.CoordsName.class)
    @Nullable
    Coords coords;

    @Option(
            names = "--lang",
            paramLabel = "en|zh",
            scope = ScopeType.INHERIT,
            converter = Converters.LanguageName.class)
    @Nullable
    Language language;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            scope = ScopeType.INHERIT,
            converter = Converters.Seconds.class)
    @Nullable
    Duration timeout;

    @Option(names = "--quiet", scope = ScopeType.INHERIT)
    boolean quiet;

    @Option(names = "--verbose", scope = ScopeType.INHERIT)
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(names = "--version", versionHelp = true, scope = ScopeType.INHERIT)
    boolean version;

    /** Returns the file that the result goes to. As in other programs, the name {@code -} means stdout. */
    Optional<String> outputFile() {
        return Optional.ofNullable(output).filter(name -> !name.equals("-"));
    }

    /**
     * Gathers what a command needs to run.
     *
     * @param group the word before the command's name, such as {@code queens} in {@code queens list}
     */
    Invocation invocation(String group, Streams streams, Output out, Messages messages, Deadline deadline) {

        return new Invocation(
                group,
                streams,
                out,
                new Notices(streams, quiet),
                messages,
                /* languageChosen= */ language != null,
                FormatChoice.of(Optional.ofNullable(format), outputFile()),
                Optional.ofNullable(coords),
                deadline);
    }
}
