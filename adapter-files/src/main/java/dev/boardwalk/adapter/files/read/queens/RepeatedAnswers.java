package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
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

    private enum Order {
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
    private final List<Written> heldBack = new ArrayList<>();
    private final List<Layout<?>> layoutsOfCurrent = new ArrayList<>();
    private Order order = Order.UNKNOWN;
    private Optional<QueensAnswer> current = Optional.empty();

    /** An answer, and the layout in which the file has it. */
    private record Written(Layout<?> layout, QueensAnswer answer) {}

    RepeatedAnswers(int size, Consumer<QueensAnswer> receiver) {
        this.size = size;
        this.receiver = receiver;
    }

    void add(Layout<?> layout, QueensAnswer answer) {
        Written written = new Written(layout, answer);
        if (order != Order.UNKNOWN) {
            passOnUnlessRepeated(written);
            return;
        }
        heldBack.add(written);
        int held = heldBack.size();
        if (held == 2 && layout.equals(heldBack.get(0).layout())) {
            decide(Order.SINGLE);
        } else if (held > 2 && !layout.equals(heldBack.get(held - 3).layout())) {
            decide(Order.MIXED);
        } else if (held == ANSWERS_TO_DECIDE) {
            decide(Order.PAIRS);
        }
    }

    /** Passes on what is still held back at the end of the file. */
    void finish() {
        decide(Order.MIXED);
    }

    private void decide(Order decided) {
        order = decided;
        heldBack.forEach(this::passOnUnlessRepeated);
        heldBack.clear();
    }

    private void passOnUnlessRepeated(Written written) {
        QueensAnswer answer = written.answer();
        if (current.isPresent() && !layoutsOfCurrent.contains(written.layout())) {
            QueensAnswer first = current.get();
            boolean repeats = repeats(first, answer);
            if (repeats || (order == Order.PAIRS && layoutsOfCurrent.size() == 1)) {
                layoutsOfCurrent.add(written.layout());
                if (!repeats && first.flaw().isEmpty()) {
                    Reason differs = Reason.of("forms-differ", "fault.forms-differ", first.line());
                    receiver.accept(QueensAnswer.flawed(
                            answer.form(), answer.line(), answer.flaw().orElse(differs)));
                }
                return;
            }
        }
        current = Optional.of(answer);
        layoutsOfCurrent.clear();
        layoutsOfCurrent.add(written.layout());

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
                || (order != Order.SINGLE
                        && Arrays.stream(Symmetry.values())
                                .anyMatch(symmetry -> queens.equals(second.queens().stream()
                                        .map(queen -> symmetry.apply(queen, size))
                                        .collect(Collectors.toSet()))));
    }
}
