package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.AnswerScanner;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.layout.Readings;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** An open file of answers to N-Queens, whose layouts have been found. */
public final class QueensFile implements AnswerFile.QueensAnswers {

    private final AnswerScanner<QueensAnswer> scanner;
    private final Layout<QueensAnswer> layout;
    private final AnswerLine.Context context;
    private final OptionalInt givenSize;

    private QueensFile(AnswerScanner<QueensAnswer> scanner, OptionalInt givenSize) {

        this.scanner = scanner;
        this.givenSize = givenSize;
        layout = scanner.mainLayout().orElseThrow();
        context = scanner.context().orElseThrow();
    }

    public static QueensFile open(InputFile file, ReadOptions options, OptionalInt size, ReadingLog log) {
        QueensReadings ofQueens = new QueensReadings(options, size);
        Readings<QueensAnswer> readings = options.puzzle()
                .<Readings<QueensAnswer>>map(puzzle -> new PuzzleReadings(puzzle, ofQueens))
                .orElse(ofQueens);
        AnswerScanner<QueensAnswer> scanner = new AnswerScanner<>(file, options, readings, log);
        if (scanner.mainLayout().isEmpty()) {
            try (scanner) {
                // The lines are still gone through, for what they say in words.
                scanner.read((layout, answer) -> {});
            }
            throw new NoAnswerException(file.name());
        }
        return new QueensFile(scanner, size);
    }

    @Override
    public int size() {
        return givenSize.orElse(writtenSize());
    }

    private int writtenSize() {
        return context.statedSize()
                .or(layout.reading()::dimensions)
                .orElseThrow()
                .rows();
    }

    @Override
    public Reading reading() {
        Reading found = layout.reading();
        Optional<Dimensions> board = Optional.of(Dimensions.square(size()));
        return context.inJson()
                ? new Reading(AnswerForm.JSON, board, Message.of("form.in-json", found.details()))
                : new Reading(found.form(), board, found.details());
    }

    @Override
    public Optional<Coords> coords() {
        if (layout instanceof QueenSquaresLayout squares) {
            return Optional.of(squares.coords());
        }
        if (layout instanceof ListLayout list) {
            return Optional.of(list.base() == 0 ? Coords.INDEX : Coords.XY);
        }
        return layout instanceof FenLayout ? Optional.of(Coords.CHESS) : Optional.empty();
    }

    @Override
    public boolean orderIsGuessed() {
        return layout instanceof QueenSquaresLayout squares && squares.orderIsGuessed();
    }

    @Override
    public void forEach(Consumer<QueensAnswer> answers) {
        RepeatedAnswers once = new RepeatedAnswers(size(), answers);
        boolean statesAnotherSize = context.statedSize().isPresent() && writtenSize() != size();
        scanner.read((written, answer) -> once.add(
                written,
                statesAnotherSize
                        ? QueensAnswer.flawed(
                                answer.form(),
                                answer.line(),
                                Reason.of(
                                        "wrong-size",
                                        "fault.wrong-size",
                                        Dimensions.square(writtenSize()),
                                        Dimensions.square(size())))
                        : answer));
        once.finish();
    }

    @Override
    public void close() {
        scanner.close();
    }
}
