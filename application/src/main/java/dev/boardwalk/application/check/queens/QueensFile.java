package dev.boardwalk.application.check.queens;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.read.DataLine;
import dev.boardwalk.application.read.DataLineReader;
import dev.boardwalk.application.read.Flaws;
import dev.boardwalk.application.read.InputFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one file of queens, by handing each entry to the form that wants it. */
public final class QueensFile {
    private final InputFile source;
    private final CheckAnswers.QueensRequest request;
    private Optional<QueensForm.Reader> current = Optional.empty();
    private Optional<DataLine> loneNumber = Optional.empty();

    private boolean numbersAnswers;

    public QueensFile(InputFile source, CheckAnswers.QueensRequest request) {
        this.source = source;
        this.request = request;
    }

    public CheckedFile run() {
        try (DataLineReader entries = new DataLineReader(source)) {
            DetectedFormat survey = DetectedFormat.of(source, entries, request);
            source.check(request.all() ? Limit.CHECK_ALL : Limit.QUEENS_CHECK, survey.size());
            QueensJudge judge = new QueensJudge(survey.size(), request.all());
            List<QueensForm.Reader> readers = new ArrayList<>();
            survey.samples().forEach((form, sample) -> {
                boolean main = form.equals(survey.main());
                QueensForm.Layout layout = new QueensForm.Layout(
                        survey.size(), survey.main().name(), request.options().coords());
                readers.add(main ? 0 : readers.size(), form.open(layout, sample, judge::judge));
            });
            judge.nameSquaresBy(request.options().coords().or(readers.get(0)::coords));
            boolean jsonOnly = request.options().form().equals(Optional.of(AnswerForm.JSON));
            Stream.concat(
                            survey.head().stream(),
                            Stream.iterate(entries.next(), Optional::isPresent, last -> entries.next())
                                    .flatMap(Optional::stream))
                    .filter(entry -> !jsonOnly || entry.context().json())
                    .forEach(entry -> route(entry, survey, readers, judge));
            current.ifPresent(QueensForm.Reader::finish);
            if (judge.answers() == 0) {
                throw source.refusal(Message.of("file.no-answer"));
            }
            boolean json = survey.samples()
                    .getOrDefault(survey.main(), List.of())
                    .get(0)
                    .context()
                    .json();
            Message details = readers.get(0).details();
            return judge.report(
                    source.name(),
                    new Reading(
                            json ? AnswerForm.JSON : survey.main().name(),
                            Optional.of(Dimensions.square(survey.size())),
                            json ? Message.of("form.in-json", details) : details));
        }
    }

    private void route(DataLine entry, DetectedFormat survey, List<QueensForm.Reader> readers, QueensJudge judge) {
        Optional<QueensForm.Reader> reader = Optional.empty();
        for (int i = 0; i < readers.size() && reader.isEmpty(); i++) {
            reader = Optional.of(readers.get(i)).filter(candidate -> candidate.wants(entry));
        }
        if (!reader.equals(current)) {
            current.ifPresent(QueensForm.Reader::finish);
            current = reader;
        }
        AnswerForm form = survey.main().name();
        Optional<Reason> flaw = entry.context()
                .broken()
                .or(() -> entry.context()
                        .board()
                        .filter(stated ->
                                stated.rows() != survey.size() && form == AnswerForm.COLUMNS && current.isPresent())
                        .map(stated ->
                                Reason.of("wrong-size", "fault.wrong-size", stated, Dimensions.square(survey.size()))));
        if (flaw.isPresent()) {
            judge.judge(QueensAnswer.flawed(form, entry.line(), flaw.get()));
        } else if (reader.isPresent()) {
            loneNumber
                    .filter(lone -> isWhatIsLeftOfAnAnswer(lone, judge.answers()))
                    .ifPresent(lone -> judge.judge(QueensAnswer.flawed(
                            form, lone.line(), Reason.of("queen-count", "fault.queen-count", 1, survey.size()))));
            loneNumber = Optional.empty();
            reader.get().take(entry);
        } else if (entry.label().numbered() && entry.body().matches("[\\[{].*")) {
            judge.judge(QueensAnswer.flawed(form, entry.line(), Flaws.notANumber(entry.body())));
        } else if (isLoneNumber(entry) && (form == AnswerForm.COLUMNS || form == AnswerForm.PACKED)) {
            loneNumber = Optional.of(entry);
        }
    }

    /** A number between two answers is, unless every answer has its number above it, from the first on. */
    private boolean isWhatIsLeftOfAnAnswer(DataLine lone, long answersSoFar) {
        int number = lone.numbers().get(0);
        numbersAnswers |= answersSoFar == 0 && number <= 1;
        return answersSoFar > 0 && !(numbersAnswers && Math.abs(number - answersSoFar) <= 1);
    }

    private static boolean isLoneNumber(DataLine entry) {
        return !entry.label().isRemark()
                && entry.numbers().size() == 1
                && entry.numbers().count() == 1;
    }
}
