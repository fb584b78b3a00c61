package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.Doubt;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.UnsureException;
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
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Judges the lines of a file that are not answers: those in doubt, and those that say how many solutions there are. */
final class StatementJudge {
    private final String file;
    private final FileRemarks remarks;
    private final MarkingRules rules;
    private final FaultCollector collector;
    private final long answers;
    private final int lastAnswerLine;

    /** The collector must have had all the file's answers. */
    StatementJudge(AnswerFile file, MarkingRules rules, FaultCollector collector, int lastAnswerLine) {
        this.lastAnswerLine = lastAnswerLine;
        this.file = file.name();
        remarks = file.remarks();
        this.rules = rules;
        this.collector = collector;
        answers = collector.answers();
    }

    /** Whether a file without a list or a board still gives an answer. A total does so only if a total is asked for. */
    private boolean standsForAnAnswer() {
        return remarks.noSolutionLine().isPresent()
                || (rules.totalRequired() && !remarks.totals().isEmpty());
    }

    /** Source code or a binary file may hold the words "no solution" too, and is refused for its own reason. */
    static void requireText(NoAnswerException refusal, AnswerFile file) {
        if (!refusal.explanation().equals(new NoAnswerException(file.name()).explanation())) {
            throw refusal;
        }
    }

    static boolean isFound(Outcome<?, ?> outcome) {
        if (outcome instanceof Outcome.GaveUp) {
            throw new OutOfTimeException();
        }
        return outcome instanceof Outcome.Found;
    }

    /** Refuses a file that has a line in doubt, unless the file is wrong whatever that line means. */
    void requireConfidence(boolean claimsAll) {
        if (!claimsAll && collector.looksLikeASearch()) {
            throw new UnsureException(file, lastAnswerLine, Message.of("unsure.search"));
        }
        List<Doubt> doubts = remarks.doubts().stream()
                .filter(doubt -> rules.lastOnly()
                        ? doubt.line() > lastAnswerLine
                        : doubt.questionsFaults() || !collector.hasInvalid())
                .toList();
        if (!doubts.isEmpty()) {
            throw new UnsureException(file, doubts);
        }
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
     * @param isOtherTotal tells a number that is true of something else, such as that of the distinct solutions
     */
    void judge(
            SquareNotation notation,
            BooleanSupplier hasSolution,
            boolean quickToCount,
            UnaryOperator<BigInteger> trueTotal,
            Predicate<BigInteger> isOtherTotal) {
        OptionalInt saysNone = remarks.noSolutionLine();
        if (saysNone.isPresent() && answers > 0) {
            if (saysNone.getAsInt() > lastAnswerLine && !collector.hasInvalid()) {
                throw new UnsureException(file, saysNone.getAsInt(), Message.of("unsure.says-none"));
            }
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
        if (!remarks.totals().isEmpty()) {
            judgeTotals(notation, quickToCount, trueTotal, isOtherTotal);
        } else if (rules.totalRequired() && answers > 0) {
            requireNoHiddenTotal(remarks.numbers(), trueTotal);
            collector.invalid(
                    new Fault(OptionalInt.empty(), Reason.of("no-total", "fault.no-total"), notation, List.of()));
        }
    }

    private void judgeTotals(
            SquareNotation notation,
            boolean quickToCount,
            UnaryOperator<BigInteger> trueTotal,
            Predicate<BigInteger> isOtherTotal) {
        FileRemarks.StatedTotal last = remarks.totals().get(remarks.totals().size() - 1);
        // A program that prints three solutions and says "found 3" makes no claim about the others.
        if (!rules.totalRequired() && (last.count().equals(BigInteger.valueOf(answers)) || !quickToCount)) {
            return;
        }
        BigInteger truth = trueTotal.apply(last.count());
        if (remarks.totals().stream().noneMatch(stated -> stated.count().equals(truth))) {
            Reason reason = Reason.of("wrong-total", "fault.wrong-total", last.count(), truth);
            if (rules.totalRequired()) {
                requireNoHiddenTotal(
                        remarks.numbers().stream()
                                .filter(number -> number.line() == last.line())
                                .toList(),
                        trueTotal);
                collector.invalid(new Fault(OptionalInt.of(last.line()), reason, notation, List.of()));
            } else {
                collector.note(new Note(OptionalInt.of(last.line()), reason));
            }
            return;
        }
        for (FileRemarks.StatedTotal stated : remarks.totals()) {
            if (rules.totalRequired()
                    && !collector.hasInvalid()
                    && !stated.count().equals(truth)
                    && !isOtherTotal.test(stated.count())) {
                throw new UnsureException(file, stated.line(), Message.of("unsure.two-totals", truth, stated.count()));
            }
        }
    }

    /** Totals are known by their words, so the right number may have been given in words that the reader does not know. */
    private void requireNoHiddenTotal(List<FileRemarks.StatedTotal> numbers, UnaryOperator<BigInteger> trueTotal) {
        for (FileRemarks.StatedTotal number : numbers) {
            if (!collector.hasInvalid() && number.count().equals(trueTotal.apply(number.count()))) {
                throw new UnsureException(file, number.line(), Message.of("unsure.maybe-total", number.count()));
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
