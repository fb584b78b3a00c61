package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.PlainLines;
import dev.boardwalk.adapter.files.read.text.DataLine;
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

/**
 * Reads knight's tours that are written as moves. The first line gives the board's size and the start, as
 * {@code ROWS COLS ROW COL}. The lines after it have a digit for the direction of each move, as {@link Jumps} numbers
 * them. So {@code 3 4 1 0} and then {@code 13614725725} is a tour of a 3x4 board.
 */
final class MovesForm implements TourForm {
    private static final int MAX_TOTAL_DIGITS = 9;

    private final PlainLines lines;
    private final boolean isOnlyForm;
    private final ToLongFunction<Dimensions> squaresToVisitOn;
    private final Consumer<TourAnswer> answers;
    private Optional<Dimensions> board = Optional.empty();
    private Optional<TourAnswer> flawed = Optional.empty();
    private WrittenPath path = new WrittenPath();
    private long squaresToVisit;

    /**
     * Prepares to read the moves of one file.
     *
     * @param lines the file, which is used only to look at the next line
     * @param isOnlyForm whether the user asked for this form alone. Four numbers then begin a tour whatever follows
     *     them
     * @param squaresToVisitOn gives the number of squares that a tour of a board visits
     */
    MovesForm(
            PlainLines lines,
            boolean isOnlyForm,
            ToLongFunction<Dimensions> squaresToVisitOn,
            Consumer<TourAnswer> answers) {
        this.lines = lines;
        this.isOnlyForm = isOnlyForm;
        this.squaresToVisitOn = squaresToVisitOn;
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.MOVES;
    }

    @Override
    public boolean wants(DataLine line) {
        if (board.isPresent() && isDirectionLine(line)) {
            // Once the tour has all its squares, a short number such as "1" is the program's total and not more moves.
            boolean total = path.length() >= squaresToVisit && line.body().length() <= MAX_TOTAL_DIGITS;
            return !total;
        }
        return isFirstLine(line);
    }

    /**
     * Whether the line begins a tour. Four numbers such as {@code 10 7 2 5} may also be a row of a grid, so directions
     * must follow. The exception is {@code 1 1 0 0}, since the tour of a 1x1 board has no moves.
     */
    private boolean isFirstLine(DataLine line) {
        NumberTokens numbers = line.numbers();
        if (numbers.size() != 4
                || numbers.numberCount() != 4
                || numbers.get(0) < 1
                || numbers.get(1) < 1
                || !NumberTokens.isDigit(line.body().charAt(0))) {
            return false;
        }
        return isOnlyForm
                || line.body().equals("1 1 0 0")
                || lines.peek().filter(MovesForm::isDirectionLine).isPresent();
    }

    /**
     * Whether the line holds directions: {@code 13614}, a damaged {@code 136x4} or a spaced {@code 1 3 6 1 4}. Spaced
     * directions must be more than four single digits, which tells them from a first line and from most rows of step
     * numbers.
     */
    private static boolean isDirectionLine(DataLine line) {
        String body = line.body();
        NumberTokens numbers = line.numbers();
        // A long run of digits reads as one huge number, which saves counting them on each line of a large file.
        boolean oneNumber = numbers.size() == 1 && numbers.get(0) >= WrittenPath.BEYOND_ANY_BOARD;
        long digits = oneNumber
                ? body.length()
                : body.chars().filter(NumberTokens::isDigit).count();
        return !line.label().isRemark()
                && (numbers.size() == 1 ? 2 * digits > body.length() : numbers.size() > 4 && digits == numbers.size());
    }

    @Override
    public void take(DataLine line) {
        if (board.isEmpty() || !isDirectionLine(line)) {
            finish();
            NumberTokens numbers = line.numbers();
            board = Optional.of(new Dimensions(numbers.get(0), numbers.get(1)));
            squaresToVisit = squaresToVisitOn.applyAsLong(board.get());
            path.add(new Square(numbers.get(2), numbers.get(3)), line.lineNumber());
            return;
        }
        String digits = line.body();
        // Two squares past the last are enough to show any fault.
        for (int i = 0; i < digits.length() && flawed.isEmpty() && path.length() < squaresToVisit + 2; i++) {
            int direction = digits.charAt(i) - '0';
            if (direction >= 0 && direction < Jumps.COUNT) {
                path.add(Jumps.from(path.last(), direction), line.lineNumber());
            } else if (" \t,;".indexOf(digits.charAt(i)) < 0) {
                Reason flaw = Reason.of(
                        "bad-direction",
                        "fault.bad-direction",
                        new Message.Quote(Character.toString(digits.codePointAt(i))));
                flawed = Optional.of(new TourAnswer.Flawed(name(), line.lineNumber(), flaw, board, List.of()));
            }
        }
    }

    @Override
    public void finish() {
        if (board.isPresent()) {
            answers.accept(flawed.orElse(new TourAnswer.ReadablePath(
                    name(), path, board, List.of(PairConvention.INDEX), Optional.of(Message.of("form.moves")), 1)));
            board = Optional.empty();
            flawed = Optional.empty();
            path = new WrittenPath();
        }
    }
}
