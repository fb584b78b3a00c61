package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Each tour is a line {@code ROWS COLS ROW COL} with the board's size and the start, and then a digit for the direction of
 * each move. So {@code 3 4 1 0} and then {@code 13614725725} is a tour of a 3x4 board.
 */
record MovesLayout(int holes) implements Layout<TourAnswer> {
    private static final Pattern FIRST_LINE = Pattern.compile(
            "(?:.*?[:)] ?|(?:no\\. ?|#)\\d++ )??([1-9]\\d{0,8})[ \\t,;]++([1-9]\\d{0,8})[ \\t,;]++(\\d{1,9})[ \\t,;]++(\\d{1,9})");
    private static final int LONGEST_FIRST_LINE = 200;
    private static final int LONGEST_TOTAL = 9;

    @Override
    public Reading reading() {
        return new Reading(AnswerForm.MOVES, Optional.empty(), Message.of("form.moves"));
    }

    /** Four numbers may also be a row of a grid, so directions must follow them somewhere. */
    static boolean mayFit(List<AnswerLine> lines) {
        return IntStream.range(1, lines.size())
                .anyMatch(index -> isDirections(lines.get(index)) && isFirstLine(lines.get(index - 1)));
    }

    private static boolean isFirstLine(AnswerLine line) {
        return line.text().length() <= LONGEST_FIRST_LINE
                && FIRST_LINE.matcher(line.text()).matches();
    }

    /** Directions may have spaces between them, if there are too many for a first line. */
    private static boolean isDirections(AnswerLine line) {
        String text = line.text();
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            digits += Tokens.isDigit(text.charAt(at)) ? 1 : 0;
        }
        return (text.indexOf(' ') < 0 && text.indexOf(',') < 0)
                ? 4 * digits >= 3 * text.length()
                : (digits > 4 && digits == line.tokens().count());
    }

    @Override
    public Reader open(Findings<TourAnswer> findings) {
        return new Reader() {
            private Optional<Dimensions> board = Optional.empty();
            private Optional<TourAnswer> flawed = Optional.empty();
            private WrittenPath path = new WrittenPath();

            private long squaresLeft() {
                return board.orElseThrow().area() - holes - path.length();
            }

            @Override
            public Optional<Runnable> claim(AnswerLine line) {
                // Once the tour has all its squares, a short number is the program's total and not more moves.
                if (board.isPresent()
                        && isDirections(line)
                        && (squaresLeft() > 0 || line.text().length() > LONGEST_TOTAL)) {
                    return Optional.of(() -> follow(line));
                }
                return isFirstLine(line) ? Optional.of(() -> begin(line)) : Optional.empty();
            }

            private void begin(AnswerLine line) {
                finish();
                Tokens tokens = line.tokens();
                int first = tokens.count() - 4;
                board = Optional.of(new Dimensions(tokens.value(first), tokens.value(first + 1)));
                path.add(new Square(tokens.value(first + 2), tokens.value(first + 3)), line.number());
            }

            private void follow(AnswerLine line) {
                String digits = line.text();
                // Two squares past the last are enough to show any fault.
                long end = Math.min(digits.length(), 2 * (squaresLeft() + 2));
                for (int at = 0; at < end && flawed.isEmpty(); at++) {
                    int direction = digits.charAt(at) - '0';
                    if (direction >= 0 && direction < Jumps.COUNT) {
                        path.add(Jumps.from(path.last(), direction), line.number());
                    } else if (!Tokens.isSeparator(digits.charAt(at))) {
                        Reason flaw = Reason.of(
                                "bad-direction",
                                "fault.bad-direction",
                                new Message.Quote(Character.toString(digits.codePointAt(at))));
                        flawed = Optional.of(
                                new TourAnswer.Flawed(AnswerForm.MOVES, line.number(), flaw, board, List.of()));
                    }
                }
            }

            @Override
            public void finish() {
                if (board.isPresent()) {
                    findings.answer(
                            flawed.orElse(new TourAnswer.ReadablePath(
                                    AnswerForm.MOVES,
                                    path,
                                    board,
                                    List.of(PairConvention.INDEX),
                                    Optional.of(Message.of("form.moves")),
                                    1)),
                            path.length() > 1 || flawed.isPresent());
                }
                board = Optional.empty();
                flawed = Optional.empty();
                path = new WrittenPath();
            }
        };
    }
}
