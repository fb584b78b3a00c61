package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.text.Message;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the layouts of a file. A right answer hardly ever arises by chance: of the 16.7 million lists of eight columns, 92
 * are right. So each proposed layout is tried on the first lines, and the one that finds the most right answers wins. The
 * search is then repeated on the lines that are left, since many programs show each answer in two ways.
 *
 * <p>If no layout finds a right answer, the one that plainly fits the most lines is used, to show the faults.
 */
final class LayoutSearch<A> {
    private static final int MOST_LAYOUTS = 4;
    private static final int SQUARES_OF_A_BOARD = 16;

    private final Readings<A> readings;
    private final ReadOptions options;
    private final List<AnswerLine> sample;
    private final BitSet taken = new BitSet();
    private final List<Trial<A>> chosen = new ArrayList<>();
    private final List<Objection> objections = new ArrayList<>();

    /** A reason to distrust what the chosen layouts find, and the line that shows it. */
    record Objection(AnswerLine line, Message why, boolean questionsFaults) {
        Objection(AnswerLine line, Message why) {
            this(line, why, /* questionsFaults= */ true);
        }
    }

    LayoutSearch(Readings<A> readings, ReadOptions options, List<AnswerLine> sample) {
        this.readings = readings;
        this.options = options;
        this.sample = sample;
        for (int index = 0; index < sample.size(); index++) {
            taken.set(index, options.jsonOnly() && !sample.get(index).context().inJson());
        }
        boolean goesOn = true;
        while (goesOn && chosen.size() < MOST_LAYOUTS) {
            goesOn = chooseAnother();
        }
        if (chosen.isEmpty()) {
            questionRepeatedSymbols();
        } else if (!hasSeed()) {
            questionWithoutSeed(chosen.get(0));
        }
    }

    private boolean chooseAnother() {

        List<Trial<A>> trials = readings.propose(left()).stream()
                .distinct()
                .filter(layout -> options.allows(layout.reading().form()))
                .map(layout -> new Trial<>(layout, readings, sample, taken))
                .toList();
        Optional<Trial<A>> best = trials.stream().filter(this::isCredible).max(Trial.byMerit());
        if (best.isEmpty()) {
            trials.stream()
                    .filter(trial -> hasSeed() && trial.mayRestate(chosen.get(0)))
                    .findFirst()
                    .ifPresent(trial -> objections.add(new Objection(
                            exampleOf(trial), Message.of("unsure.unread"), /* questionsFaults= */ false)));
            return false;
        }
        Trial<A> trial = best.get();
        AnswerLine example = exampleOf(trial);
        taken.or(trial.lines());
        if (!chosen.isEmpty()
                && !readings.allowsSeveralSizes()
                && !trial.size().equals(chosen.get(0).size())) {
            objections.add(new Objection(
                    example, Message.of("unsure.other-size", trial.size().orElseThrow())));
            return false;
        }
        trial.layout().objection().ifPresent(why -> objections.add(new Objection(example, why)));
        if (trial.mayShowWorking()) {
            objections.add(new Objection(example, Message.of("unsure.working")));
        }
        chosen.add(trial);
        return true;
    }

    /** Beside the first layout, another needs right answers of its own, unless it is a drawing of the same board. */
    private boolean isCredible(Trial<A> trial) {
        if (chosen.isEmpty()) {
            boolean isOtherNumber = trial.layout().reading().form() == AnswerForm.PACKED
                    && readings.givenSize().isPresent()
                    && !trial.hasGivenSize();
            return trial.hasSeed() || (trial.isPlain() && !isOtherNumber);
        }
        boolean isDrawing = trial.layout().reading().form() == AnswerForm.GRID
                && trial.hasAWholeWrongOne()
                && trial.size().equals(chosen.get(0).size());
        return (trial.hasSeed() && trial.isMostlySeeds() && !(trial.layout() instanceof OneSquare)) || isDrawing;
    }

    /** Without a right answer to go by, the layout is only a guess. Any sign against it then keeps a verdict back. */
    private void questionWithoutSeed(Trial<A> trial) {
        if (options.form().isPresent()) {
            return;
        }
        List<AnswerLine> unexplained = left().stream()
                .filter(line -> line.tokens().numbers().limit(2).count() == 2)
                .toList();

        sample.stream()
                .filter(readings::hidesARightAnswer)
                .findFirst()
                .or(() -> unexplained.stream().skip(2L * taken.cardinality()).reduce((earlier, later) -> later))
                .or(() -> Optional.of(exampleOf(trial)).filter(line -> trial.fitsBadly()))
                .ifPresent(line -> objections.add(new Objection(line, Message.of("unsure.unread"))));
    }

    /** Many lines of the same few symbols may be a board that no layout knows, such as one with a line for each square. */
    private void questionRepeatedSymbols() {
        List<AnswerLine> wordless = sample.stream()
                .filter(line -> line.text().length() < 200 && !line.text().matches(".*\\p{L}{2}.*"))
                .toList();
        long different = wordless.stream().map(AnswerLine::text).distinct().count();
        if (options.form().isEmpty()
                && wordless.size() >= SQUARES_OF_A_BOARD
                && different > 1
                && 2 * different < wordless.size()
                && 2 * wordless.size() > sample.size()) {
            objections.add(new Objection(wordless.get(0), Message.of("unsure.unread")));
        }
    }

    private List<AnswerLine> left() {
        return IntStream.range(0, sample.size())
                .filter(index -> !taken.get(index))
                .mapToObj(sample::get)
                .toList();
    }

    private AnswerLine exampleOf(Trial<A> trial) {
        return sample.get(trial.lines().nextSetBit(0));
    }

    /** The layouts, of which the first explains the most. */
    List<Layout<A>> layouts() {
        return chosen.stream().map(Trial::layout).toList();
    }

    /** The first line that each of the layouts reads. */
    List<AnswerLine> examples() {
        return chosen.stream().map(this::exampleOf).toList();
    }

    boolean hasSeed() {
        return !chosen.isEmpty() && chosen.get(0).hasSeed();
    }

    List<Objection> objections() {
        return objections;
    }
}
