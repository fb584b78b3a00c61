package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.SquareTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The squares in order: {@code (0,0)->(1,2)}, {@code a1 b3 c1}, or one a line. */
final class TourSquaresForm implements TourForm {
    private static final int SHORTEST = 3;

    private final Optional<Coords> coords;
    private final int blocked;
    private final Consumer<TourAnswer> answers;
    private WrittenPath trail = new WrittenPath();
    private Optional<DataLine> first = Optional.empty();
    private Optional<TourAnswer> flawed = Optional.empty();

    TourSquaresForm(Optional<Coords> coords, int blocked, Consumer<TourAnswer> answers) {
        this.coords = coords;
        this.blocked = blocked;
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.SQUARES;
    }

    @Override
    public boolean wants(DataLine entry) {
        SquareTokens pairs = entry.pairs();
        boolean promptOrHeader = pairs.size() < SHORTEST ? entry.label().isRemark() : pairs.isDoubtful();
        return (pairs.isList() && !promptOrHeader) || (trail.length() > 1 && isDamagedSquare(entry));
    }

    private static boolean isDamagedSquare(DataLine entry) {
        return !entry.afterGap()
                && !entry.label().isRemark()
                && entry.body().matches("[(\\[](?:.{1,16}[)\\]],?|\\d.{0,8})");
    }

    @Override
    public void take(DataLine entry) {
        SquareTokens pairs = entry.pairs();
        if (first.isPresent() && pairs.size() > 0 && beginsAnother(entry, first.get())) {
            finish();
        }
        first = first.or(() -> Optional.of(entry));
        Optional<String> other = pairs.size() == 0 ? Optional.of(entry.body()) : pairs.other();
        if (other.isPresent() && flawed.isEmpty()) {
            flawed = Optional.of(new TourAnswer.Flawed(name(), entry.line(), Flaws.notASquare(other.get())));
        }
        for (int i = 0; i < pairs.size(); i++) {
            trail.add(new Square(pairs.first(i), pairs.second(i)), entry.line());
        }
    }

    /** A line break or a blank line ends a tour only if the tour looks whole, or cannot go on. */
    private boolean beginsAnother(DataLine entry, DataLine opening) {
        SquareTokens pairs = entry.pairs();
        Square next = new Square(pairs.first(0), pairs.second(0));
        boolean jumps = Jumps.connect(trail.last(), next);
        if (pairs.style() != opening.pairs().style()
                && pairs.other().isEmpty()
                && (trail.length() < SHORTEST || !jumps)) {
            return true;
        }
        boolean whole = trail.length() >= SHORTEST && trail.length() + blocked >= trail.span() && trail.spans(next);
        if (entry.afterGap()) {
            return entry.context().json()
                    || !jumps
                    || (whole
                            && (pairs.size() > 1
                                    || !next.equals(trail.iterator().next())));
        }
        return (whole && pairs.size() >= SHORTEST)
                || (trail.length() == 1
                        && (pairs.size() >= SHORTEST || opening.pairs().isDoubtful())
                        && !jumps);
    }

    @Override
    public void finish() {
        finish(false);
    }

    @Override
    public void finishFile() {
        finish(true);
    }

    private void finish(boolean atTheEnd) {
        if (first.isPresent() && !isEcho(first.get(), atTheEnd)) {
            DataLine opening = first.get();
            answers.accept(flawed.orElse(new TourAnswer.Walk(
                    name(), trail, opening.context().board(), frames(opening), Optional.empty(), 1)));
        }
        trail = new WrittenPath();
        first = Optional.empty();
        flawed = Optional.empty();
    }

    /** Such as the size and the start, which a program read or printed before its tour. */
    private boolean isEcho(DataLine opening, boolean atTheEnd) {
        return (opening.pairs().isDoubtful() ? trail.length() < SHORTEST : trail.length() == 1 && !atTheEnd)
                && !opening.label().numbered()
                && !opening.context().json();
    }

    private List<PairConvention> frames(DataLine opening) {
        if (opening.pairs().style() == SquareTokens.Style.CHESS) {
            return List.of(PairConvention.CHESS);
        }
        int base = opening.context().board().isPresent()
                        || Math.min(trail.least().row(), trail.least().col()) <= 0
                ? 0
                : 1;
        if (opening.context().columnFirst().isPresent()) {
            return List.of(
                    new PairConvention(base, opening.context().columnFirst().get(), false));
        }
        if (coords.isPresent() && coords.get() != Coords.CHESS) {
            return List.of(new PairConvention(coords.get() == Coords.INDEX ? 0 : 1, coords.get() == Coords.XY, false));
        }
        // From 0, the knight's own convention holds. From 1, there are two.
        return base == 0
                ? List.of(PairConvention.INDEX)
                : List.of(new PairConvention(1, false, false), new PairConvention(1, true, false));
    }
}
