package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The options that both {@code check} commands share: the files of answers, how to read them and how to mark them. It
 * also runs the check.
 */
final class CheckOptions {
    @Parameters(arity = "1..*", paramLabel = "FILE")
    List<String> files = new ArrayList<>();

    @Option(names = "--as", paramLabel = "FORM")
    @Nullable
    String form;

    @Option(names = "--last")
    boolean last;

    @Option(names = "--total")
    boolean total;

    @Option(names = "--by-student")
    boolean byStudent;

    @Option(names = "--explain")
    boolean explain;

    @Option(names = "--encoding", paramLabel = "NAME", converter = Converters.EncodingName.class)
    @Nullable
    String encoding;

    MarkingRules rules() {
        return new MarkingRules(last, total);
    }

    ReadOptions options(Invocation invocation, Optional<String> queenSymbol, AnswerForm... forms) {
        return new ReadOptions(
                Optional.ofNullable(form).map(name -> OptionValues.choice("--as", name, List.of(forms))),
                invocation.coords(),
                queenSymbol,
                Optional.ofNullable(encoding),
                explain);
    }

    /**
     * Runs the one of the two checks that the options ask for, and returns the exit code. A check returns false if it
     * ran out of time.
     */
    ExitCode run(
            Invocation invocation,
            FaultPicture picture,
            BiPredicate<List<UserFile>, Consumer<FileReport>> checkFiles,
            BiPredicate<List<UserFile>, Consumer<ClassReport>> checkStudents) {
        CheckReporter reporter = new CheckReporter(invocation, explain);
        List<UserFile> sources = files.stream().map(invocation::file).toList();
        return byStudent
                ? reporter.end(checkStudents.test(sources, reporter.forStudents()), Message.of("cli.student.timeout"))
                : reporter.end(checkFiles.test(sources, reporter.forFiles(picture)), Message.of("cli.check.timeout"));
    }
}
