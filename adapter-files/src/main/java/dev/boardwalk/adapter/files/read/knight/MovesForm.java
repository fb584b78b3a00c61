package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.DataLineReader;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** A line {@code ROWS COLS ROW COL}, and then a direction digit for each move. */
final class MovesForm implements TourForm {
    private static final int LONGEST_TOTAL = 9;

    private final DataLineReader entries;
    private final boolean only;
    private final ToLongFunction<Dimensions> squaresOf;
    private final Consumer<TourAnswer> answers;
    private Optional<Dimensions> board = Optional.empty();
    private Optional<TourAnswer> flawed = Optional.empty();
    private WrittenPath trail = new WrittenPath();
    private long squares;

    /** If this is the {@code only} form, four numbers need nothing after them to be its first line. */
    MovesForm(
            DataLineReader entries, boolean only, ToLongFunction<Dimensions> squaresOf, Consumer<TourAnswer> answers) {
        this.entries = entries;
        this.only = only;
        this.squaresOf = squaresOf;
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.MOVES;
    }

    @Override
    public boolean wants(DataLine entry) {
        if (board.isPresent() && areDigits(entry)) {
            boolean total = trail.length() >= squares && entry.body().length() <= LONGEST_TOTAL;
            return !total;
        }
        return begins(entry);
    }

    private boolean begins(DataLine entry) {
        NumberTokens numbers = entry.numbers();
        if (numbers.size() != 4
                || numbers.count() != 4
                || numbers.get(0) < 1
                || numbers.get(1) < 1
                || !NumberTokens.isDigit(entry.body().charAt(0))) {
            return false;
        }
        return only
                || entry.body().equals("1 1 0 0")
                || entries.peek().filter(MovesForm::areDigits).isPresent();
    }

    /** Directions, perhaps spaced out or damaged; but no first line, and no row of step numbers. */
    private static boolean areDigits(DataLine entry) {
        String body = entry.body();
        NumberTokens numbers = entry.numbers();
        long digits = body.chars().filter(NumberTokens::isDigit).count();
        return !entry.label().isRemark()
                && (numbers.size() == 1 ? 2 * digits > body.length() : numbers.size() > 4 && digits == numbers.size());
    }

    @Override
    public void take(DataLine entry) {
        if (board.isEmpty() || !areDigits(entry)) {
            finish();
            NumberTokens numbers = entry.numbers();
            board = Optional.of(new Dimensions(numbers.get(0), numbers.get(1)));
            squares = squaresOf.applyAsLong(board.get());
            trail.add(new Square(numbers.get(2), numbers.get(3)), entry.line());
            return;
        }
        String digits = entry.body();
        // Two squares past the last are enough to show any fault.
        for (int i = 0; i < digits.length() && flawed.isEmpty() && trail.length() < squares + 2; i++) {
            int direction = digits.charAt(i) - '0';
            if (direction >= 0 && direction < Jumps.COUNT) {
                trail.add(Jumps.from(trail.last(), direction), entry.line());
            } else if (" \t,;".indexOf(digits.charAt(i)) < 0) {
                Reason flaw = Reason.of(
                        "bad-direction",
                        "fault.bad-direction",
                        new Message.Quote(Character.toString(digits.codePointAt(i))));
                flawed = Optional.of(new TourAnswer.Flawed(name(), entry.line(), flaw, board, List.of()));
            }
        }
    }

    @Override
    public void finish() {
        if (board.isPresent()) {
            answers.accept(flawed.orElse(new TourAnswer.Walk(
                    name(), trail, board, List.of(PairConvention.INDEX), Optional.of(Message.of("form.moves")), 1)));
            board = Optional.empty();
            flawed = Optional.empty();
            trail = new WrittenPath();
        }
    }
}
