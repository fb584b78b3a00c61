package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.domain.board.Dimensions;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What one layout makes of the first lines of a file: which lines it reads, and how good the answers are that it finds. A
 * <i>seed</i> is an answer that is too good to be chance, and so shows the layout to be the right one. A <i>plain</i> answer is one that
 * anybody would take for an answer, right or not.
 */
final class Trial<A> implements Layout.Findings<A> {
    /** So many unfinished or damaged answers are more likely to have a common cause than to be mistakes. */
    private static final int MANY = 3;

    private static final int LARGEST_BY_CHANCE = 5;

    private final Layout<A> layout;
    private final Readings<A> readings;
    private final BitSet lines = new BitSet();
    private final Set<Integer> lengths = new HashSet<>();
    private int seeds;
    private int right;
    private int notRight;
    private int plain;

    /** The answers that are damaged, or do not look like answers. */
    private int strays;

    private int damaged;
    private int whole;
    private int unfinished;
    private int unfinishedBeforeRight;

    /** Reads the sample. The lines in {@code taken} belong to other layouts. */
    Trial(Layout<A> layout, Readings<A> readings, List<AnswerLine> sample, BitSet taken) {
        this.layout = layout;
        this.readings = readings;
        Layout.Reader reader = layout.open(this);
        for (int index = 0; index < sample.size(); index++) {
            AnswerLine line = sample.get(index);
            Optional<Runnable> read = taken.get(index) ? Optional.empty() : reader.claim(line);
            lines.set(index, read.isPresent());
            read.ifPresent(Runnable::run);
            if (read.isEmpty() && (taken.get(index) || !line.isRule())) {
                reader.interrupt();
            }
        }
        reader.finish();
    }

    @Override
    public void answer(A answer, boolean isPlain) {
        Readings.Quality quality = readings.qualityOf(answer, size());
        seeds += quality.isSeed() ? 1 : 0;
        plain += isPlain ? 1 : 0;
        lengths.add(readings.lengthOf(answer));
        strays += isPlain && quality != Readings.Quality.DAMAGED ? 0 : 1;
        damaged += quality == Readings.Quality.DAMAGED ? 1 : 0;
        whole += isPlain && quality == Readings.Quality.WRONG ? 1 : 0;
        if (quality == Readings.Quality.RIGHT) {
            right++;
        } else {
            notRight++;
        }
        if (quality == Readings.Quality.UNFINISHED || quality == Readings.Quality.BARELY_BEGUN) {
            unfinished++;
            unfinishedBeforeRight += right == 0 ? 1 : 0;
        }
    }

    @Override
    public void doubt(AnswerLine line) {}

    /** Orders trials from the worst to the best: by their right answers, and then by how much of the file they explain. */
    static <A> Comparator<Trial<A>> byMerit() {
        return Comparator.<Trial<A>, Boolean>comparing(Trial::hasSeed)
                .thenComparing(Trial::hasGivenSize)
                .thenComparingLong(trial ->
                        trial.right * trial.size().map(Dimensions::longSide).orElse(1))
                .thenComparingInt(trial -> trial.right > 0 ? -trial.notRight : 0)
                .thenComparingInt(trial -> trial.lines.cardinality() - (trial.hasSeed() ? 0 : 2 * trial.strays));
    }

    boolean hasGivenSize() {
        return size().isEmpty() || size().equals(readings.givenSize());
    }

    Layout<A> layout() {
        return layout;
    }

    Optional<Dimensions> size() {
        return layout.reading().dimensions();
    }

    /** The positions in the sample of the lines that the layout reads. */
    BitSet lines() {
        return lines;
    }

    /** Chance matters on small boards: a count from 1000 to 2000 passes 1302, which is a right answer for N = 4. */
    boolean hasSeed() {
        boolean isSmall =
                size().filter(board -> board.longSide() <= LARGEST_BY_CHANCE).isPresent();
        return seeds > 0 && (!isSmall || 10 * seeds >= notRight);
    }

    /** Without a right answer, these are signs that the text was never meant to be read this way. */
    boolean fitsBadly() {
        boolean hasAnotherSize = readings.givenSize().isPresent() && !hasGivenSize();
        return hasAnotherSize
                || (damaged >= MANY && 2 * damaged > notRight)
                || (isOneNumber() && readings.givenSize().isEmpty());
    }

    /** One number that is no right answer may as well be a total, such as 14200. */
    private boolean isOneNumber() {
        return layout.reading().form() == AnswerForm.PACKED && plain == 1;
    }

    boolean isPlain() {
        return plain > 0;
    }

    /** Whether this may be another's answers once more, in a second form that has gone wrong. A trace would have many more. */
    boolean mayRestate(Trial<A> main) {
        return layout.reading().form() == AnswerForm.SQUARES
                && notRight > 0
                && right + notRight <= main.right + main.notRight
                && lengths.stream().anyMatch(length -> length > 0 && main.lengths.contains(length));
    }

    /** Whether some answer can be read in full, and is wrong. */
    boolean hasAWholeWrongOne() {
        return whole > 0;
    }

    /** A trace of a search also has some right answers in it, but many more others. */
    boolean isMostlySeeds() {
        return 2 * seeds >= right + notRight;
    }

    /** Whether the answers that are not finished could be steps on the way to the right ones. */
    boolean mayShowWorking() {
        return right > 0
                && (unfinished >= MANY
                        || (right == 1 && unfinishedBeforeRight > 0 && unfinishedBeforeRight == notRight));
    }
}
