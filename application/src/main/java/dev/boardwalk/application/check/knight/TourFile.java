package dev.boardwalk.application.check.knight;

import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.read.DataLine;
import dev.boardwalk.application.read.DataLineReader;
import dev.boardwalk.application.read.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one file of tours, by handing each entry to the form that wants it. */
public final class TourFile {
    private final InputFile source;
    private final CheckAnswers.TourRequest request;

    public TourFile(InputFile source, CheckAnswers.TourRequest request) {
        this.source = source;
        this.request = request;
    }

    public CheckedFile run() {
        TourJudge judge = new TourJudge(source, request);
        Optional<AnswerForm> wanted = request.options().form();
        boolean jsonOnly = wanted.equals(Optional.of(AnswerForm.JSON));
        List<DataLine> data = new ArrayList<>();
        try (DataLineReader entries = new DataLineReader(source)) {
            List<TourForm> forms = Stream.of(
                            new MovesForm(
                                    entries,
                                    wanted.equals(Optional.of(AnswerForm.MOVES)),
                                    judge::squaresOf,
                                    judge::judge),
                            new TourSquaresForm(
                                    request.options().coords(),
                                    request.blocked().size(),
                                    judge::judge),
                            new TourGridForm(judge::judge))
                    .filter(form -> jsonOnly || wanted.orElse(form.name()) == form.name())
                    .toList();
            Optional<TourForm> current = Optional.empty();
            for (Optional<DataLine> next = entries.next(); next.isPresent(); next = entries.next()) {
                DataLine entry = next.get();
                if (entry.context().json() || !jsonOnly) {
                    current = route(entry, forms, current, judge);
                }
                if (data.size() < 2 && (!entry.body().isEmpty() || entry.label().isRemark())) {
                    data.add(entry);
                }
            }
            current.ifPresent(TourForm::finishFile);
        }
        // The grid of a 1x1 board looks like a total, and is an answer only where the file has nothing else.
        if (data.size() == 1
                && data.get(0).body().equals("1")
                && !data.get(0).label().isRemark()) {
            TourGridForm grid = new TourGridForm(judge::judge);
            grid.take(data.get(0));
            grid.finish();
        }
        return judge.report();
    }

    /** Returns the form that is under way afterwards. */
    private static Optional<TourForm> route(
            DataLine entry, List<TourForm> forms, Optional<TourForm> current, TourJudge judge) {
        Optional<TourForm> form = current.filter(same -> same.wants(entry));
        if (form.isEmpty()) {
            current.ifPresent(TourForm::finish);
            form = forms.stream().filter(other -> other.wants(entry)).findFirst();
        }
        form.ifPresent(reader -> reader.take(entry));
        if (form.isPresent() || entry.context().json()) {
            judge.nowReading(entry.context().json());
        }
        entry.context()
                .broken()
                .ifPresent(flaw -> judge.judge(new TourAnswer.Flawed(AnswerForm.JSON, entry.line(), flaw)));
        return form;
    }
}
