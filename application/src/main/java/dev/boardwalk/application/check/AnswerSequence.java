package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.MarkingRules;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Passes a file's answers on to their judge: all of them as they come, or only the last one if the others are working. */
final class AnswerSequence<A> {
    private final boolean lastOnly;
    private final ToIntFunction<A> lineOf;
    private final Consumer<A> judge;
    private Optional<A> last = Optional.empty();
    private int lastLine;

    AnswerSequence(MarkingRules rules, ToIntFunction<A> lineOf, Consumer<A> judge) {
        lastOnly = rules.lastOnly();
        this.lineOf = lineOf;
        this.judge = judge;
    }

    /** The line of the last answer, or 0 if there is none. */
    int lastLine() {
        return lastLine;
    }

    void add(A answer) {
        lastLine = lineOf.applyAsInt(answer);
        if (lastOnly) {
            last = Optional.of(answer);
        } else {
            judge.accept(answer);
        }
    }

    /** A file that ends by saying that there is no solution has that for its last answer, and its boards are working. */
    void finish(FileRemarks remarks) {
        last.filter(answer ->
                        lineOf.applyAsInt(answer) >= remarks.noSolutionLine().orElse(0))
                .ifPresent(judge);
    }
}
