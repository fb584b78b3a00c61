package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.CountingLabelRule;
import dev.boardwalk.adapter.files.read.layout.ListInTextRule;
import dev.boardwalk.adapter.files.read.layout.PlainLines;
import dev.boardwalk.adapter.files.read.layout.RepeatedUnitRule;
import dev.boardwalk.adapter.files.read.layout.SourceCodeRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.DataLineReader;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * An open file of answers to N-Queens, which hands them out one by one. It offers each line to the reader of each form,
 * the file's main form first, and the first reader that wants the line takes it. A line that no reader wants is
 * skipped, unless its label or its place shows that it is a damaged answer.
 */
public final class QueensFile implements AnswerFile.QueensAnswers {
    private final PlainLines lines;
    private final ReadOptions options;
    private final DetectedFormat format;
    private final ReadingLog log;
    /** One reader for each form. The main form's comes first. */
    private final List<QueensForm.Reader> readers = new ArrayList<>();

    private Consumer<QueensAnswer> receiver = answer -> {};
    private final RepeatedAnswers answers;
    private Optional<QueensForm.Reader> currentReader = Optional.empty();

    /** The last line with a single number. It is a total if no answer follows, so it is judged only when one does. */
    private Optional<DataLine> loneNumber = Optional.empty();

    private boolean numbersItsAnswers;

    private QueensFile(PlainLines lines, ReadOptions options, DetectedFormat format, ReadingLog log) {
        this.log = log;
        this.lines = lines;
        lines.stopLearning();
        this.options = options;
        this.format = format;
        answers = new RepeatedAnswers(format.size(), answer -> receiver.accept(answer));
        QueensForm.Layout layout =
                new QueensForm.Layout(format.size(), format.mainForm().name(), options.coords());
        format.samples()
                .forEach((form, sample) -> readers.add(
                        form.equals(format.mainForm()) ? 0 : readers.size(), form.open(layout, sample, answers::add)));
    }

    /** Reads the start of the file, to detect its form and its N. */
    public static QueensFile open(InputFile file, ReadOptions options, OptionalInt size, ReadingLog log) {
        PlainLines lines = new PlainLines(
                new DataLineReader(file, options, log),
                List.of(
                        new SourceCodeRule(file.name()),
                        new OneLineBoardRule(),
                        new BlankSquaresRule(size, options.queenSymbol()),
                        new DrawingRule(file, options.queenSymbol()),
                        new RepeatedUnitRule(),
                        new ListInTextRule(),
                        new QueenSentencesRule(size),
                        new CountingLabelRule()));
        try {
            return new QueensFile(lines, options, DetectedFormat.of(file, lines, options, size, log), log);
        } catch (RuntimeException | Error e) {
            lines.close();
            throw e;
        }
    }

    @Override
    public int size() {
        return format.size();
    }

    @Override
    public Reading reading() {
        boolean json = format.samples()
                .getOrDefault(format.mainForm(), List.of())
                .get(0)
                .context()
                .fromJson();
        Message details = readers.get(0).details();
        return new Reading(
                json ? AnswerForm.JSON : format.mainForm().name(),
                Optional.of(Dimensions.square(size())),
                json ? Message.of("form.in-json", details) : details);
    }

    @Override
    public Optional<Coords> coords() {
        return readers.get(0).coords();
    }

    @Override
    public boolean orderIsGuessed() {
        return readers.get(0).orderIsGuessed();
    }

    @Override
    public void forEach(Consumer<QueensAnswer> action) {
        receiver = action;
        format.firstLines().forEach(this::read);
        for (Optional<DataLine> line = lines.next(); line.isPresent(); line = lines.next()) {
            read(line.get());
        }
        currentReader.ifPresent(QueensForm.Reader::finish);
        answers.finish();
        log.requireDecoded();
    }

    private void read(DataLine line) {
        if (!line.context().fromJson() && options.jsonOnly()) {
            return;
        }
        Optional<QueensForm.Reader> reader = Optional.empty();
        for (int i = 0; i < readers.size() && reader.isEmpty(); i++) {
            reader = Optional.of(readers.get(i)).filter(candidate -> candidate.wants(line));
        }
        if (!reader.equals(currentReader)) {
            currentReader.ifPresent(QueensForm.Reader::finish);
            currentReader = reader;
        }
        AnswerForm form = format.mainForm().name();
        Optional<Reason> flaw = line.context().jsonError().or(() -> otherSizeStated(line));
        // A numbered list that no form can read is damaged. Java prints an array as "Solution 2: [I@1b6d3586".
        boolean unreadableList = reader.isEmpty()
                && line.label().numbered()
                && (line.body().startsWith("[") || line.body().startsWith("{"));
        if (flaw.isPresent() || reader.isPresent() || unreadableList) {
            log.taken(line);
        } else {
            log.skipped(line);
        }
        if (flaw.isPresent()) {
            answers.add(QueensAnswer.flawed(form, line.lineNumber(), flaw.get()));
        } else if (reader.isPresent()) {
            loneNumber.filter(this::isDamagedAnswer).ifPresent(lone -> {
                log.taken(lone);
                answers.add(QueensAnswer.flawed(
                        form, lone.lineNumber(), Reason.of("queen-count", "fault.queen-count", 1, size())));
            });
            loneNumber = Optional.empty();
            reader.get().take(line);
        } else if (unreadableList) {
            answers.add(QueensAnswer.flawed(form, line.lineNumber(), Flaws.notANumber(line.body())));
        } else if (isLoneNumber(line) && (form == AnswerForm.COLUMNS || form == AnswerForm.PACKED)) {
            loneNumber = Optional.of(line);
        }
    }

    /**
     * Returns the flaw of a list of columns whose JSON object states another N than the file's: {@code "n":6} among 8s.
     */
    private Optional<Reason> otherSizeStated(DataLine line) {
        return line.context()
                .statedBoard()
                .filter(stated -> stated.rows() != size()
                        && format.mainForm().name() == AnswerForm.COLUMNS
                        && currentReader.isPresent())
                .map(stated -> Reason.of("wrong-size", "fault.wrong-size", stated, Dimensions.square(size())));
    }

    /**
     * A lone number between two answers is a damaged answer. The exception is a file that numbers every answer on the
     * line above it, as in {@code 1}, board, {@code 2}, board.
     */
    private boolean isDamagedAnswer(DataLine lone) {
        int number = lone.numbers().get(0);
        numbersItsAnswers |= answers.count() == 0 && number <= 1;
        return answers.count() > 0 && !(numbersItsAnswers && Math.abs(number - answers.count()) <= 1);
    }

    private static boolean isLoneNumber(DataLine line) {
        return !line.label().isRemark()
                && line.numbers().size() == 1
                && line.numbers().numberCount() == 1;
    }

    @Override
    public void close() {
        lines.close();
    }
}
