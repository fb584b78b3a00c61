package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.search.Outcome;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Judges what a file says in words: that there is no solution, or how many solutions there are. */
final class StatementJudge {
    private final String file;
    private final FileRemarks remarks;
    private final MarkingRules rules;
    private final FaultCollector collector;
    private final long answers;

    /** The collector must have had all the file's answers. */
    StatementJudge(AnswerFile file, MarkingRules rules, FaultCollector collector) {
        this.file = file.name();
        remarks = file.remarks();
        this.rules = rules;
        this.collector = collector;
        answers = collector.answers();
    }

    /** Whether a file without a list or a board still gives an answer. A total does so only if a total is asked for. */
    private boolean standsForAnAnswer() {
        return remarks.noSolutionLine().isPresent()
                || (rules.totalRequired() && remarks.total().isPresent());
    }

    static boolean isFound(Outcome<?, ?> outcome) {
        if (outcome instanceof Outcome.GaveUp) {
            throw new OutOfTimeException();
        }
        return outcome instanceof Outcome.Found;
    }

    /** Refuses a file without a list or a board, unless it states something and the board's size is known. */
    void requireSize(boolean sizeIsKnown) {
        if (!standsForAnAnswer()) {
            throw new NoAnswerException(file);
        }
        if (!sizeIsKnown) {
            throw BadInputException.inFile(file, Message.of("file.statement-needs-size"));
        }
    }

    /**
     * Holds the statements against the truth, which is worked out only if it is needed.
     *
     * @param quickToCount whether the true total takes so little time that it is worth a mere note
     * @param trueTotal gives the total against which a stated one is held
     */
    void judge(
            SquareNotation notation,
            BooleanSupplier hasSolution,
            boolean quickToCount,
            UnaryOperator<BigInteger> trueTotal) {
        OptionalInt saysNone = remarks.noSolutionLine();
        if (saysNone.isPresent() && answers > 0) {
            // If only the last answer counts, the words came before it, and are working.
            if (!rules.lastOnly()) {
                collector.note(new Note(saysNone, Reason.of("says-none", "note.says-none")));
            }
        } else if (saysNone.isPresent() && hasSolution.getAsBoolean()) {
            collector.invalid(new Fault(
                    saysNone,
                    Reason.of("has-solution", "fault.has-solution", notation.dimensions()),
                    notation,
                    List.of()));
            return;
        }
        if (remarks.total().isPresent()) {
            judgeTotal(remarks.total().get(), notation, quickToCount, trueTotal);
        } else if (rules.totalRequired() && answers > 0) {
            collector.invalid(
                    new Fault(OptionalInt.empty(), Reason.of("no-total", "fault.no-total"), notation, List.of()));
        }
    }

    private void judgeTotal(
            FileRemarks.StatedTotal stated,
            SquareNotation notation,
            boolean quickToCount,
            UnaryOperator<BigInteger> trueTotal) {
        // A program that prints three solutions and says "found 3" makes no claim about the others.
        boolean countsItsOwn = stated.count().equals(BigInteger.valueOf(answers));
        if (!rules.totalRequired() && (countsItsOwn || !quickToCount)) {
            return;
        }
        BigInteger truth = trueTotal.apply(stated.count());
        if (!stated.count().equals(truth)) {
            Reason reason = Reason.of("wrong-total", "fault.wrong-total", stated.count(), truth);
            if (rules.totalRequired()) {
                collector.invalid(new Fault(OptionalInt.of(stated.line()), reason, notation, List.of()));
            } else {
                collector.note(new Note(OptionalInt.of(stated.line()), reason));
            }
        }
    }

    /** How the answers were read or, for a file that has only a statement, a reading that says so. */
    Reading readingOr(Optional<Reading> ofAnswers, Dimensions board) {
        return ofAnswers
                .filter(any -> answers > 0)
                .orElseGet(() -> new Reading(AnswerForm.STATEMENT, Optional.of(board), Message.of("form.statement")));
    }
}
