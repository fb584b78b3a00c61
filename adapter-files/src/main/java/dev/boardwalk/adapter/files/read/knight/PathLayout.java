package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.layout.SquareLines;
import dev.boardwalk.adapter.files.read.layout.SquareShape;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Each tour lists its squares in order, on one line or on several: {@code a1 b3}, {@code (0,0)->(1,2)}, or a sentence for each step.
 *
 * @param isChain whether each line is a jump, and so begins with the square on which the line before it ended
 */
record PathLayout(SquareLines lines, boolean isChain, TourReadings readings) implements Layout<TourAnswer> {
    static List<Layout<TourAnswer>> propose(List<AnswerLine> sample, TourReadings readings) {
        List<Layout<TourAnswer>> layouts = new ArrayList<>();
        for (SquareLines lines : SquareLines.propose(sample)) {
            boolean hasJumps =
                    sample.stream().filter(line -> lines.countIn(line) == 2).count() > 2;
            (hasJumps ? Stream.of(true, false) : Stream.of(false))
                    .forEach(isChain -> layouts.add(new PathLayout(lines, isChain, readings)));
        }
        return layouts;
    }

    @Override
    public Reading reading() {
        return new Reading(AnswerForm.SQUARES, Optional.empty(), Message.of("form.squares"));
    }

    @Override
    public Reader open(Findings<TourAnswer> findings) {
        return new PathReader(findings);
    }

    private final class PathReader implements Reader {
        private final Findings<TourAnswer> findings;
        private WrittenPath path = new WrittenPath();
        private Optional<AnswerLine> firstLine = Optional.empty();
        private Optional<TourAnswer> flawed = Optional.empty();

        /** Whether a blank line or other text has come since the last square. */
        private boolean isInterrupted;

        /** The start of the last tour, if one move from its end leads back there. */
        private Optional<Square> closingSquare = Optional.empty();

        private int squaresInLine;

        PathReader(Findings<TourAnswer> findings) {
            this.findings = findings;
        }

        @Override
        public Optional<Runnable> claim(AnswerLine line) {
            int count = lines.countIn(line, path.length() > 0);
            return count > 0 || (path.length() > 0 && lines.hasDamaged(line))
                    ? Optional.of(() -> read(line, count))
                    : Optional.empty();
        }

        private void read(AnswerLine line, int count) {
            isInterrupted |= line.afterGap() && !lines.isDoubleSpaced();
            squaresInLine = 0;
            lines.shape().forEach(line.tokens(), (first, second, token) -> {
                // A chess name has its column first, and counts it from a.
                Square square = lines.shape().isChessName() ? new Square(second, first) : new Square(first, second);
                boolean beginsAList = squaresInLine++ == 0
                        || (token > 0
                                && line.context().inJson()
                                && line.tokens().between(token - 1, token).contains("]]"));
                add(square, line, beginsAList, isChain && count == 2 && squaresInLine == 1);
            });
            if (line.text().length() < 100_000) {
                flawed = flawed.or(() -> SquareShape.damagedIn(line)
                        .map(text -> new TourAnswer.Flawed(AnswerForm.SQUARES, line.number(), Flaws.notASquare(text))));
            }
        }

        private void add(Square square, AnswerLine line, boolean mayBeginATour, boolean mayRepeatTheLast) {
            if (path.length() > 0
                    && square.equals(path.last())
                    && (mayRepeatTheLast || (path.length() == 1 && closingSquare.equals(Optional.of(square))))) {
                return;
            }
            if (path.length() > 0 && (endsBefore(square, mayBeginATour) || closes(square))) {
                endTour();
            } else if (path.length() > 0 && mayRepeatTheLast) {
                flawed = flawed.or(() -> Optional.of(new TourAnswer.Flawed(
                        AnswerForm.SQUARES, line.number(), Reason.of("broken-chain", "fault.broken-chain"))));
            }
            firstLine = firstLine.or(() -> Optional.of(line));
            path.add(square, line.number());
            isInterrupted = false;
        }

        /** A whole tour ends where a line does, unless the knight jumps on to new ground. Any other needs a break in the text. */
        private boolean endsBefore(Square next, boolean mayBeginATour) {
            boolean jumpsOn = Jumps.areOneMoveApart(path.last(), next);
            if (!mayBeginATour) {
                return false;
            }
            return readings.fillsItsBoard(path)
                    ? !jumpsOn || path.boundsContain(next)
                    : isInterrupted && (!jumpsOn || next.equals(start()));
        }

        private boolean closes(Square next) {
            return next.equals(start()) && Jumps.areOneMoveApart(path.last(), next) && readings.fillsItsBoard(path);
        }

        private Square start() {
            return path.iterator().next();
        }

        @Override
        public void interrupt() {
            isInterrupted = true;
        }

        private void endTour() {
            boolean onlyCloses = path.length() == 1 && closingSquare.equals(Optional.of(start())) && flawed.isEmpty();
            if (path.length() > 0 && !onlyCloses) {
                AnswerLine.Context context = firstLine.orElseThrow().context();
                boolean isPlain = lines.shape().isUsual() && path.length() > 2 && TourReadings.soundSteps(path) > 1;
                findings.answer(
                        flawed.orElse(new TourAnswer.ReadablePath(
                                AnswerForm.SQUARES,
                                path,
                                context.statedSize(),
                                conventions(context),
                                Optional.empty(),
                                1)),
                        isPlain);
                closingSquare = Optional.of(start()).filter(start -> Jumps.areOneMoveApart(path.last(), start));
            }
            path = new WrittenPath();
            firstLine = Optional.empty();
            flawed = Optional.empty();
        }

        /** Pairs from 0 have the row first. Pairs from 1 may have either first, unless the file or the user says which. */
        private List<PairConvention> conventions(AnswerLine.Context context) {
            if (lines.shape().isChessName()) {
                return List.of(PairConvention.CHESS);
            }
            Optional<Coords> chosen = readings.options().coords().filter(coords -> coords != Coords.CHESS);
            if (chosen.isPresent()
                    && context.columnFirst().isEmpty()
                    && context.statedSize().isEmpty()) {
                return List.of(new PairConvention(
                        chosen.get() == Coords.INDEX ? 0 : 1, chosen.get() == Coords.XY, /* chess= */ false));
            }
            int base = context.statedSize().isPresent()
                            || Math.min(path.topLeft().row(), path.topLeft().col()) <= readings.lowestCoordinate()
                    ? 0
                    : 1;
            return context.columnFirst()
                    .map(Stream::of)
                    .orElse(base == 0 ? Stream.of(false) : Stream.of(false, true))
                    .map(columnFirst -> new PairConvention(base, columnFirst, /* chess= */ false))
                    .toList();
        }

        @Override
        public void finish() {
            endTour();
        }
    }
}
