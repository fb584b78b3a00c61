package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.CountingLabelRule;
import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.layout.ListInTextRule;
import dev.boardwalk.adapter.files.read.layout.PlainLines;
import dev.boardwalk.adapter.files.read.layout.RepeatedUnitRule;
import dev.boardwalk.adapter.files.read.layout.SourceCodeRule;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.DataLineReader;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads one file of knight's tours, and passes each tour to a listener. A line goes to the form that took the line
 * before if that form wants it, and otherwise to the first form that does. A line that no form wants is skipped.
 */
public final class TourFile {
    private final ReadOptions options;
    private final int blockedCount;
    private final AnswerFile.TourListener listener;
    private final ReadingLog log;
    private Optional<TourForm> currentForm = Optional.empty();
    private boolean inJson;

    /** The board with holes, if the user gave both its size and its holes. */
    private Optional<Board> shape = Optional.empty();

    /** Prepares to read tours of a board on which {@code blockedCount} squares are blocked. */
    public TourFile(ReadOptions options, int blockedCount, AnswerFile.TourListener listener, ReadingLog log) {
        this.log = log;
        this.options = options;
        this.blockedCount = blockedCount;
        this.listener = listener;
    }

    public void read(InputFile file, Optional<Dimensions> size) {
        shape = size.flatMap(listener::shapeOf);
        List<DataLine> firstLines = new ArrayList<>();
        try (PlainLines lines = new PlainLines(new DataLineReader(file, options, log), rules(file, size))) {
            List<TourForm> forms = forms(lines);
            for (Optional<DataLine> next = lines.next(); next.isPresent(); next = lines.next()) {
                DataLine line = next.get();
                if (line.context().fromJson() || !options.jsonOnly()) {
                    dispatch(line, forms);
                }
                if (currentForm.isPresent()) {
                    lines.stopLearning();
                }
                if (firstLines.size() < 2
                        && (!line.body().isEmpty() || line.label().isRemark())) {
                    firstLines.add(line);
                }
            }
            currentForm.ifPresent(TourForm::finishFile);
        }
        log.requireDecoded();
        // The tour of a 1x1 board is a lone 1, which looks like a total. It is an answer only if the file has nothing
        // else.
        if (firstLines.size() == 1
                && firstLines.get(0).body().equals("1")
                && !firstLines.get(0).label().isRemark()) {
            TourGridForm grid = new TourGridForm(shape, log, listener, this::handOver);
            log.taken(firstLines.get(0));
            grid.take(firstLines.get(0));
            grid.finish();
        }
    }

    /**
     * Returns the forms that the options allow. The grid comes last, since it would also take the moves form's
     * {@code 3 4 1 0}.
     */
    private List<TourForm> forms(PlainLines lines) {
        boolean movesOnly = options.form().equals(Optional.of(AnswerForm.MOVES));
        return Stream.of(
                        new MovesForm(lines, movesOnly, listener::squaresToVisit, this::handOver),
                        new TourSquaresForm(
                                lines,
                                options.coords(),
                                blockedCount,
                                shape.map(TourFile::lowestCoordinate).orElse(0),
                                log,
                                this::handOver),
                        new TourGridForm(shape, log, listener, this::handOver))
                .filter(form -> options.allows(form.name()))
                .toList();
    }

    /** The lowest row or column of a free square. It is more than 0 if holes fill both the top and the left edge. */
    private static int lowestCoordinate(Board board) {
        // So few holes cannot fill both edges, which saves a pass over a huge board.
        if (board.holes().size() < board.dimensions().longSide()) {
            return 0;
        }
        return IntStream.range(0, (int) board.dimensions().area())
                .mapToObj(board.dimensions()::squareAt)
                .filter(board::contains)
                .mapToInt(square -> Math.min(square.row(), square.col()))
                .min()
                .orElse(0);
    }

    private List<LayoutRule> rules(InputFile file, Optional<Dimensions> size) {
        return List.of(
                new SourceCodeRule(file.name()),
                new ShortRowsRule(shape),
                new LetteredRowsRule(),
                new RepeatedUnitRule(),
                new ListInTextRule(),
                new StepSentencesRule(size),
                new CountingLabelRule(),
                new OneLineTourRule(file, size, options));
    }

    private void dispatch(DataLine line, List<TourForm> forms) {
        if (currentForm.isEmpty() || !currentForm.get().wants(line)) {
            currentForm.ifPresent(TourForm::finish);
            currentForm = forms.stream().filter(form -> form.wants(line)).findFirst();
        }
        if (currentForm.isPresent()) {
            log.taken(line);
            currentForm.get().take(line);
        } else {
            log.skipped(line);
        }
        if (currentForm.isPresent() || line.context().fromJson()) {
            inJson = line.context().fromJson();
        }
        line.context()
                .jsonError()
                .ifPresent(flaw -> handOver(new TourAnswer.Flawed(AnswerForm.JSON, line.lineNumber(), flaw)));
    }

    private void handOver(TourAnswer answer) {
        listener.accept(answer, inJson);
    }
}
