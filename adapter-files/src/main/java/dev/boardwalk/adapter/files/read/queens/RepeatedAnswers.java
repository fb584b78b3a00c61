package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Passes each answer on once, although a file may show it in several forms. Many programs print each solution as a list
 * and then draw it, often mirrored or with rows and columns exchanged. Counting both would let half of the solutions pass for all.
 */
final class RepeatedAnswers {
    /** Two answers, each in two forms, are enough to show that a file prints every answer twice. */
    private static final int ANSWERS_TO_DECIDE = 4;

    private enum Layout {
        /** Too few answers have been read to tell. */
        UNKNOWN,
        /** The file begins with two answers in one form, so only an exact copy in another form is a repeat. */
        SINGLE,
        /** The file changes its form after the first answer, so a turned or mirrored copy is a repeat too. */
        MIXED,
        /** The file alternates between two forms, so the second of a pair must repeat the first. */
        PAIRS
    }

    private final int size;
    private final Consumer<QueensAnswer> receiver;
    private final List<QueensAnswer> heldBack = new ArrayList<>();
    private final Set<AnswerForm> formsOfCurrent = EnumSet.noneOf(AnswerForm.class);
    private Layout layout = Layout.UNKNOWN;
    private Optional<QueensAnswer> current = Optional.empty();
    private long passedOn;

    RepeatedAnswers(int size, Consumer<QueensAnswer> receiver) {
        this.size = size;
        this.receiver = receiver;
    }

    /** How many different answers there have been. Those that are held back alternate, and so count as pairs. */
    long count() {
        return passedOn + (heldBack.size() + 1) / 2;
    }

    void add(QueensAnswer answer) {
        if (layout != Layout.UNKNOWN) {
            passOnUnlessRepeated(answer);
            return;
        }
        heldBack.add(answer);
        int held = heldBack.size();
        if (held == 2 && answer.form() == heldBack.get(0).form()) {
            decide(Layout.SINGLE);
        } else if (held > 2 && answer.form() != heldBack.get(held - 3).form()) {
            decide(Layout.MIXED);
        } else if (held == ANSWERS_TO_DECIDE) {
            decide(Layout.PAIRS);
        }
    }

    /** Passes on what is still held back at the end of the file. */
    void finish() {
        decide(Layout.MIXED);
    }

    private void decide(Layout decided) {
        layout = decided;
        heldBack.forEach(this::passOnUnlessRepeated);
        heldBack.clear();
    }

    private void passOnUnlessRepeated(QueensAnswer answer) {
        if (current.isPresent() && !formsOfCurrent.contains(answer.form())) {
            QueensAnswer first = current.get();
            boolean repeats = repeats(first, answer);
            if (repeats || (layout == Layout.PAIRS && formsOfCurrent.size() == 1)) {
                formsOfCurrent.add(answer.form());
                if (!repeats && first.flaw().isEmpty()) {
                    Reason differs = Reason.of("forms-differ", "fault.forms-differ", first.line());
                    receiver.accept(QueensAnswer.flawed(
                            answer.form(), answer.line(), answer.flaw().orElse(differs)));
                }
                return;
            }
        }
        current = Optional.of(answer);
        formsOfCurrent.clear();
        formsOfCurrent.add(answer.form());
        passedOn++;
        receiver.accept(answer);
    }

    private boolean repeats(QueensAnswer first, QueensAnswer second) {
        if (first.flaw().isPresent()
                || second.flaw().isPresent()
                || first.queens().size() != second.queens().size()) {
            return false;
        }
        Set<Square> queens = new HashSet<>(first.queens());
        return queens.equals(new HashSet<>(second.queens()))
                || (layout != Layout.SINGLE
                        && Arrays.stream(Symmetry.values())
                                .anyMatch(symmetry -> queens.equals(second.queens().stream()
                                        .map(queen -> symmetry.apply(queen, size))
                                        .collect(Collectors.toSet()))));
    }
}
