package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.layout.SquareLines;
import dev.boardwalk.adapter.files.read.layout.SquareShape;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Each answer lists its queens' squares in any order, on one line or on several: {@code a2 b4 c1 d3}, {@code (1,2)}, or a
 * sentence for each queen.
 *
 * @param firstBase the number that the first value of a square counts from. The second may differ, as in "queen 1 in column 0"
 */
record QueenSquaresLayout(
        SquareLines lines,
        int size,
        int queensNeeded,
        int firstBase,
        int secondBase,
        boolean columnFirst,
        boolean orderIsGuessed)
        implements Layout<QueensAnswer> {
    private static final int SMALLEST = 4;

    static List<Layout<QueensAnswer>> propose(List<AnswerLine> sample, ReadOptions options, OptionalInt givenSize) {
        Optional<Coords> coords = options.coords();
        int queensPerRow = options.puzzle()
                .map(puzzle -> puzzle.piecesNeeded() / puzzle.size())
                .orElse(1);
        List<Layout<QueensAnswer>> layouts = new ArrayList<>();
        for (SquareLines lines : SquareLines.propose(sample)) {
            List<AnswerLine> listed =
                    sample.stream().filter(line -> lines.countIn(line) > 0).toList();
            IntList firsts = new IntList();
            IntList seconds = new IntList();
            listed.forEach(line -> lines.shape().forEach(line.tokens(), (first, second, token) -> {
                firsts.add(first);
                seconds.add(second);
            }));
            if (firsts.size() < SMALLEST) {
                continue;
            }
            int firstBase = baseOf(firsts);
            int secondBase = baseOf(seconds);
            // Unless the file or the user says otherwise, pairs from 1 are (x,y) and pairs from 0 are (row,col). The
            // judge is told of a guess, in case the board makes it matter.
            Optional<Boolean> stated = listed.get(0)
                    .context()
                    .columnFirst()
                    .or(() -> lines.shape().second() == SquareShape.Value.NUMBER
                            ? orderInWords(lines.shape().between())
                            : Optional.of(false));
            boolean columnFirst = stated.orElse(secondBase == 1 && !coords.equals(Optional.of(Coords.RC)));
            boolean isGuessed = coords.isEmpty()
                    && (options.puzzle().isPresent()
                            ? stated.isEmpty() || lines.shape().second() != SquareShape.Value.NUMBER
                            : !lines.shape().isChessName() && secondBase == 1 && stated.isEmpty());
            int span = Math.min(
                    firsts.stream().max().orElseThrow() + 1 - firstBase,
                    seconds.stream().max().orElseThrow() + 1 - secondBase);
            IntStream sizes = IntStream.concat(
                    IntStream.of(
                            Frequencies.of(listed.stream().map(lines::countIn))
                                    .commonest(1)
                                    .get(0),
                            span,
                            firsts.size()),
                    givenSize.stream());
            sizes.filter(size -> size >= SMALLEST)
                    .distinct()
                    .forEach(size -> layouts.add(new QueenSquaresLayout(
                            lines, size, queensPerRow * size, firstBase, secondBase, columnFirst, isGuessed)));
        }
        return layouts;
    }

    /** Whether the column comes first, if the word before the second number says so, as in {@code row 1, column 2}. */
    private static Optional<Boolean> orderInWords(String between) {
        String word = between.replaceAll("\\P{L}", "");
        return word.matches("(?:and)?(?:c|col|column)")
                ? Optional.of(false)
                : word.matches("(?:and)?(?:r|row)") ? Optional.of(true) : Optional.empty();
    }

    /** Values count from 0 if about as many are 0 as are 1, so that one mistake changes nothing. */
    private static int baseOf(IntList values) {
        long zeros = values.stream().filter(value -> value == 0).count();
        return zeros > 0
                        && 3 * zeros
                                >= values.stream().filter(value -> value == 1).count()
                ? 0
                : 1;
    }

    Coords coords() {
        return convention().coords();
    }

    private PairConvention convention() {
        return new PairConvention(secondBase, columnFirst, lines.shape().isChessName());
    }

    @Override
    public Reading reading() {
        return new Reading(
                AnswerForm.SQUARES,
                Optional.of(Dimensions.square(size)),
                convention().details());
    }

    private Square squareOf(int first, int second) {
        if (lines.shape().isChessName()) {
            return new Square(size - second - 1 + secondBase, first - 1);
        }
        Square square = new Square(first - firstBase, second - secondBase);
        return columnFirst ? square.transposed() : square;
    }

    @Override
    public Reader open(Findings<QueensAnswer> findings) {
        return new Reader() {
            private List<Square> queens = new ArrayList<>();
            private IntList lineNumbers = new IntList();
            private boolean hasReadOne;
            private Optional<QueensAnswer> flawed = Optional.empty();

            @Override
            public Optional<Runnable> claim(AnswerLine line) {
                int count = lines.countIn(line, hasReadOne);
                return count > 0 || (hasReadOne && lines.hasDamaged(line))
                        ? Optional.of(() -> read(line, count))
                        : Optional.empty();
            }

            private void read(AnswerLine line, int count) {
                hasReadOne = true;
                if ((line.afterGap() && !lines.isDoubleSpaced())
                        || (count > 1 && queens.size() + count > queensNeeded)) {
                    finish();
                }
                if (count == 0 || count % queensNeeded != 0) {
                    flawed = flawed.or(() -> SquareShape.damagedIn(line)
                            .map(text ->
                                    QueensAnswer.flawed(AnswerForm.SQUARES, line.number(), Flaws.notASquare(text))));
                }
                lines.shape().forEach(line.tokens(), (first, second, token) -> {
                    queens.add(squareOf(first, second));
                    lineNumbers.add(line.number());
                    if (queens.size() == queensNeeded && count % queensNeeded == 0) {
                        finish();
                    }
                });
                if (queens.size() >= queensNeeded) {
                    finish();
                }
            }

            @Override
            public void interrupt() {
                finish();
            }

            @Override
            public void finish() {
                if (flawed.isPresent()) {
                    findings.answer(flawed.get(), false);
                } else if (!queens.isEmpty()) {
                    long onBoard = queens.stream()
                            .filter(Dimensions.square(size)::contains)
                            .count();
                    boolean isPlain = lines.shape().skipped() == 0
                            && queens.size() <= queensNeeded
                            && onBoard >= (lines.shape().isUsual() ? queensNeeded - 1 : queensNeeded);
                    findings.answer(
                            new QueensAnswer(
                                    AnswerForm.SQUARES, lineNumbers.get(0), queens, lineNumbers::get, Optional.empty()),
                            isPlain);
                }
                queens = new ArrayList<>();
                lineNumbers = new IntList();
                flawed = Optional.empty();
            }
        };
    }
}
