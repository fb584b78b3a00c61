package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.PlainLines;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.adapter.files.read.text.SquareTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;

/**
 * Reads knight's tours that list their squares in order: {@code (0,0)->(1,2)}, {@code a1 b3 c1}, or one square a line.
 * A tour may go on over many lines, so this class also decides where one ends and the next begins.
 */
final class TourSquaresForm implements TourForm {
    /** Fewer squares than this may be just the board's size and the start, as in {@code 3 4} and then {@code 1 0}. */
    private static final int MIN_SQUARES = 3;

    private final Optional<Coords> coords;
    private final int blockedCount;

    /** The lowest number that a tour of the board has in any square, when it counts from 0. */
    private final int lowestCoordinate;

    private final Consumer<TourAnswer> answers;
    private final ReadingLog log;
    private final PlainLines lines;
    private WrittenPath path = new WrittenPath();
    private Optional<DataLine> firstLine = Optional.empty();
    private Optional<TourAnswer> flawed = Optional.empty();

    /** Whether each line is a jump that begins by repeating the square before it, as {@code (2,1) -> (4,0)} does. */
    private boolean chained;

    TourSquaresForm(
            PlainLines lines,
            Optional<Coords> coords,
            int blockedCount,
            int lowestCoordinate,
            ReadingLog log,
            Consumer<TourAnswer> answers) {
        this.lowestCoordinate = lowestCoordinate;
        this.lines = lines;
        this.log = log;
        this.coords = coords;
        this.blockedCount = blockedCount;
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.SQUARES;
    }

    @Override
    public boolean wants(DataLine line) {
        SquareTokens squares = line.squares();
        // Neither a prompt such as "start: (1,0)" nor a header such as "q1, q2, q3" is part of a tour.
        boolean promptOrHeader = squares.size() < MIN_SQUARES ? line.label().isRemark() : squares.mayBeOtherText();
        return (squares.isList() && !promptOrHeader) || (path.length() > 1 && isDamagedSquare(line));
    }

    /**
     * Whether the line is what is left of a square in a tour that has one on each line, such as {@code (2,x)} or
     * {@code (9,}.
     */
    private static boolean isDamagedSquare(DataLine line) {
        return !line.afterGap()
                && !line.label().isRemark()
                && line.body().matches("[(\\[](?:.{1,16}[)\\]],?|\\d.{0,8})");
    }

    @Override
    public void take(DataLine line) {
        SquareTokens squares = line.squares();
        boolean repeatsLast = squares.size() == 2
                && path.length() >= 2
                && path.last().equals(new Square(squares.first(0), squares.second(0)));
        chained |= repeatsLast && path.length() == 2 && path.lineOf(0) == path.lineOf(1);
        if (firstLine.isPresent()
                && squares.size() > 0
                && !(chained && repeatsLast)
                && beginsAnother(line, firstLine.get())) {
            finish();
        }
        if (chained
                && !repeatsLast
                && flawed.isEmpty()
                && squares.firstNonSquare().isEmpty()) {
            flawed = Optional.of(
                    new TourAnswer.Flawed(name(), line.lineNumber(), Reason.of("broken-chain", "fault.broken-chain")));
        }
        firstLine = firstLine.or(() -> Optional.of(line));
        Optional<String> nonSquare = squares.size() == 0 ? Optional.of(line.body()) : squares.firstNonSquare();
        if (nonSquare.isPresent() && flawed.isEmpty()) {
            flawed = Optional.of(new TourAnswer.Flawed(name(), line.lineNumber(), Flaws.notASquare(nonSquare.get())));
        }
        for (int i = chained ? 1 : 0; i < squares.size(); i++) {
            path.add(new Square(squares.first(i), squares.second(i)), line.lineNumber());
        }
    }

    /**
     * Whether the line begins another tour. Long tours are wrapped over lines and even paragraphs, so a line break or a
     * blank line ends a tour only if the tour looks complete or cannot go on.
     */
    private boolean beginsAnother(DataLine line, DataLine startLine) {
        SquareTokens squares = line.squares();
        Square next = new Square(squares.first(0), squares.second(0));
        boolean isKnightMove = Jumps.areOneMoveApart(path.last(), next);
        // A change of style, such as from the echo "3 4" to "(1,0)", ends a tour unless it is under way and goes on.
        if (squares.style() != startLine.squares().style()
                && squares.firstNonSquare().isEmpty()
                && (path.length() < MIN_SQUARES || !isKnightMove)) {
            return true;
        }
        // The path fills its bounding rectangle and the next square lies inside it, so that square would be a repeat.
        boolean looksComplete = path.length() >= MIN_SQUARES
                && path.length() + blockedCount >= path.boundsArea()
                && path.boundsContain(next);
        boolean inTable = line.context().columnFirst().isPresent();
        if (looksComplete && (line.afterGap() || inTable) && beginsNextOfList(next)) {
            return true;
        }
        if (line.afterGap()) {
            // After a complete tour, its start alone on a line closes that tour and does not begin another.
            return line.context().fromJson()
                    || !isKnightMove
                    || (looksComplete
                            && (squares.size() > 1
                                    || !next.equals(path.iterator().next())));
        }
        // Without a gap, a new tour needs a line of several squares after a complete one. Or the one square so far was
        // an echo, such as "8 8", from which no move leads to this line.
        return (looksComplete && (chained || squares.size() >= MIN_SQUARES))
                || (path.length() == 1
                        && (squares.size() >= MIN_SQUARES || startLine.squares().mayBeOtherText())
                        && !isKnightMove);
    }

    /** A square that repeats one of a complete tour may only close it, unless more squares follow at once. */
    private boolean beginsNextOfList(Square square) {
        return lines.peek()
                        .filter(following ->
                                !following.afterGap() && following.squares().isList())
                        .filter(this::wants)
                        .isPresent()
                && StreamSupport.stream(path.spliterator(), false).anyMatch(square::equals);
    }

    @Override
    public void finish() {
        finish(false);
    }

    @Override
    public void finishFile() {
        finish(true);
    }

    private void finish(boolean atEndOfFile) {
        if (firstLine.isPresent() && isEcho(firstLine.get(), atEndOfFile)) {
            log.dropped(firstLine.get().lineNumber(), path.lineOf(path.length() - 1));
        } else if (firstLine.isPresent()) {
            DataLine startLine = firstLine.get();
            answers.accept(flawed.orElse(new TourAnswer.ReadablePath(
                    name(),
                    path,
                    startLine.context().statedBoard(),
                    possibleConventions(startLine),
                    Optional.empty(),
                    1)));
        }
        path = new WrittenPath();
        chained = false;
        firstLine = Optional.empty();
        flawed = Optional.empty();
    }

    /**
     * Whether the squares so far are only the size or the start, which a program read or printed before its tour:
     * {@code 3 4} and {@code 1 0}, or a lone {@code (1,0)} with more lines after it. Numbered lines and JSON are never
     * an echo.
     */
    private boolean isEcho(DataLine startLine, boolean atEndOfFile) {
        return (startLine.squares().mayBeOtherText() ? path.length() < MIN_SQUARES : path.length() == 1 && !atEndOfFile)
                && !startLine.label().numbered()
                && !startLine.context().fromJson();
    }

    /**
     * Returns what the two numbers of a square may mean. A header such as {@code x,y} or the JSON decides first, then
     * the user's choice, and last whether any coordinate is 0.
     */
    private List<PairConvention> possibleConventions(DataLine startLine) {
        if (startLine.squares().style() == SquareTokens.Style.CHESS) {
            return List.of(PairConvention.CHESS);
        }
        int base = startLine.context().statedBoard().isPresent()
                        || Math.min(path.topLeft().row(), path.topLeft().col()) <= lowestCoordinate
                ? 0
                : 1;
        if (startLine.context().columnFirst().isPresent()) {
            return List.of(
                    new PairConvention(base, startLine.context().columnFirst().get(), false));
        }
        if (coords.isPresent() && coords.get() != Coords.CHESS) {
            return List.of(new PairConvention(coords.get() == Coords.INDEX ? 0 : 1, coords.get() == Coords.XY, false));
        }
        // Pairs from 0 are read as (row,col), as Boardwalk writes tours. Pairs from 1 may be (row,col) or (x,y).
        return base == 0
                ? List.of(PairConvention.INDEX)
                : List.of(new PairConvention(1, false, false), new PairConvention(1, true, false));
    }
}
