package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code boardwalk} command itself, which holds the options that every other command inherits. When it is run alone
 * at a terminal, the full-screen UI opens.
 */
@Command(name = "boardwalk")
public final class RootCommand {
    @Option(names = "--format", paramLabel = "F", scope = ScopeType.INHERIT)
    @Nullable
    String format;

    @Option(names = "--output", paramLabel = "FILE", scope = ScopeType.INHERIT)
    @Nullable
    String output;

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
    public Optional<String> outputFile() {
        return Optional.ofNullable(output).filter(name -> !name.equals("-"));
    }

    private Optional<String> formatOfOutputFile() {
        return outputFile()
                .flatMap(name -> Stream.of("svg", "csv", "json", "dot")
                        .filter(ending -> name.toLowerCase(Locale.ROOT).endsWith("." + ending))
                        .findFirst());
    }

    /** Gathers what a command needs to run. */
    public Invocation invocation(Streams streams, Output out, Messages messages) {

        return new Invocation(
                streams,
                out,
                new Notices(streams, quiet),
                messages,
                language != null,
                Optional.ofNullable(format).or(this::formatOfOutputFile),
                Optional.ofNullable(coords),
                Optional.ofNullable(timeout));
    }
}
