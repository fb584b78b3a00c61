package dev.boardwalk.application.check.knight;

import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.read.Entries;
import dev.boardwalk.application.read.Entry;
import dev.boardwalk.application.read.Numbers;
import dev.boardwalk.application.text.Message;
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

    private final Entries entries;
    private final boolean only;
    private final ToLongFunction<Dimensions> squaresOf;
    private final Consumer<Answer> answers;
    private Optional<Dimensions> board = Optional.empty();
    private Optional<Answer> flawed = Optional.empty();
    private Trail trail = new Trail();
    private long squares;

    /** If this is the {@code only} form, four numbers need nothing after them to be its first line. */
    MovesForm(Entries entries, boolean only, ToLongFunction<Dimensions> squaresOf, Consumer<Answer> answers) {
        this.entries = entries;
        this.only = only;
        this.squaresOf = squaresOf;
        this.answers = answers;
    }

    @Override
    public CheckAnswers.AnswerForm name() {
        return CheckAnswers.AnswerForm.MOVES;
    }

    @Override
    public boolean wants(Entry entry) {
        if (board.isPresent() && areDigits(entry)) {
            boolean total = trail.length() >= squares && entry.body().length() <= LONGEST_TOTAL;
            return !total;
        }
        return begins(entry);
    }

    private boolean begins(Entry entry) {
        Numbers numbers = entry.numbers();
        if (numbers.size() != 4
                || numbers.count() != 4
                || numbers.get(0) < 1
                || numbers.get(1) < 1
                || !Numbers.isDigit(entry.body().charAt(0))) {
            return false;
        }
        return only
                || entry.body().equals("1 1 0 0")
                || entries.peek().filter(MovesForm::areDigits).isPresent();
    }

    /** Directions, perhaps spaced out or damaged; but no first line, and no row of step numbers. */
    private static boolean areDigits(Entry entry) {
        String body = entry.body();
        Numbers numbers = entry.numbers();
        long digits = body.chars().filter(Numbers::isDigit).count();
        return !entry.label().isRemark()
                && (numbers.size() == 1 ? 2 * digits > body.length() : numbers.size() > 4 && digits == numbers.size());
    }

    @Override
    public void take(Entry entry) {
        if (board.isEmpty() || !areDigits(entry)) {
            finish();
            Numbers numbers = entry.numbers();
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
                Message flaw =
                        Message.of("fault.bad-direction", new Message.Quote(Character.toString(digits.codePointAt(i))));
                flawed = Optional.of(new Answer.Flawed(name(), entry.line(), flaw, board, List.of()));
            }
        }
    }

    @Override
    public void finish() {
        if (board.isPresent()) {
            answers.accept(flawed.orElse(new Answer.Walk(
                    name(), trail, board, List.of(Frame.INDEX), Optional.of(Message.of("form.moves")), 1)));
            board = Optional.empty();
            flawed = Optional.empty();
            trail = new Trail();
        }
    }
}
