package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.output.ProgressBar;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ClassOptions;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The options that the {@code check} commands share: the files of answers, how to read them and how to mark them. It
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

    @Option(names = "--only", paramLabel = "GLOB")
    List<String> only = new ArrayList<>();

    @Option(names = "--roster", paramLabel = "FILE")
    @Nullable
    String roster;

    @Option(names = "--feedback", paramLabel = "DIR")
    @Nullable
    String feedback;

    @Option(names = "--explain")
    boolean explain;

    @Option(names = "--encoding", paramLabel = "NAME", converter = Converters.EncodingName.class)
    @Nullable
    String encoding;

    MarkingRules rules() {
        return new MarkingRules(last, total);
    }

    /** Says how to read answers that place queens, on a plain board or on a puzzle's. */
    ReadOptions optionsForQueens(Invocation invocation, @Nullable String queenSymbol) {
        return options(
                invocation,
                Optional.ofNullable(queenSymbol),
                AnswerForm.COLUMNS,
                AnswerForm.PACKED,
                AnswerForm.GRID,
                AnswerForm.SQUARES,
                AnswerForm.FEN,
                AnswerForm.JSON);
    }

    /** Standard input can hold the board or the answers, but not both. */
    void refuseStdinTwice(@Nullable String boardFile) {
        if ("-".equals(boardFile) && files.contains("-")) {
            throw new BadInputException("cli.check.stdin-twice");
        }
    }

    ReadOptions options(Invocation invocation, Optional<String> queenSymbol, AnswerForm... forms) {
        return new ReadOptions(
                Optional.ofNullable(form).map(name -> OptionValues.choice("--as", name, List.of(forms))),
                invocation.coords(),
                queenSymbol,
                Optional.ofNullable(encoding),
                explain);
    }

    /** Checks the files one by one or by student, as the options say, and returns the exit code. */
    ExitCode run(
            Invocation invocation,
            CheckAnswers checker,
            CheckAnswers.Request request,
            FaultPicture picture,
            Provider<ResultFiles> resultFiles) {
        List<UserFile> sources = files.stream().map(invocation::file).toList();
        refuseConflicts();
        CheckReporter reporter = new CheckReporter(invocation, explain, picture);
        if (!byStudent) {
            return reporter.end(checker.check(sources, request, reporter.forFiles()), Message.of("cli.check.timeout"));
        }
        Optional<ResultFiles.Folder> folder =
                Optional.ofNullable(feedback).map(name -> resultFiles.get().openFolder(name, files));
        ProgressBar bar = new ProgressBar(invocation.notices(), invocation.messages(), invocation.streams());
        ClassOptions options = new ClassOptions(
                only,
                Optional.ofNullable(roster).map(invocation::file),
                (done, total) -> bar.show((double) done / total, Message.of("cli.student.progress", done, total)));
        return reporter.end(
                checker.markByStudent(sources, request, options, reporter.forStudents(folder)),
                Message.of("cli.student.timeout"));
    }

    private void refuseConflicts() {
        String forAClass =
                !only.isEmpty() ? "--only" : roster != null ? "--roster" : feedback != null ? "--feedback" : "";
        if (!byStudent && !forAClass.isEmpty()) {
            throw new BadInputException("cli.needs", forAClass, "--by-student");
        }
        if (only.stream().anyMatch(glob -> glob.contains("/"))) {
            throw new BadInputException("cli.only-names");
        }
        if ("-".equals(roster) && files.contains("-")) {
            throw new BadInputException("cli.not-together", "--roster -", "-");
        }
    }
}
