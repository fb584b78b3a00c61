package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.Doubt;
import dev.boardwalk.application.model.check.ExplainedLine;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Follows the reading of one file. It notes how each line was taken and which are in doubt, and looks among the lines that
 * are no answers for a total, for "no solution" and for a crash.
 */
public final class ReadingLog {
    /** Statements stand just before the first answer or after the last one, so only this many lines there are kept. */
    private static final int LINES_KEPT = 60;

    private static final int LONGEST_EXPLAINED = 200;
    private static final int LONGEST_IN_DOUBT = 80;
    private static final int DOUBTS_KEPT = 4;

    private final boolean explain;
    private final Map<Integer, ExplainedLine> explained = new TreeMap<>();
    private final Deque<AnswerLine> sinceLastAnswer = new ArrayDeque<>();
    private final List<Note> notes = new ArrayList<>();
    private final List<Doubt> doubts = new ArrayList<>();
    private Optional<List<AnswerLine>> beforeFirstAnswer = Optional.empty();

    /** With {@code explain}, it keeps a record of every line. */
    public ReadingLog(boolean explain) {
        this.explain = explain;
    }

    /** Records that a line is an answer, or a part of one. */
    public void taken(AnswerLine line) {
        if (beforeFirstAnswer.isEmpty()) {
            beforeFirstAnswer = Optional.of(List.copyOf(sinceLastAnswer));
        }
        sinceLastAnswer.clear();
        mark(line, ExplainedLine.Use.ANSWER);
    }

    public void skipped(AnswerLine line) {
        if (sinceLastAnswer.size() == LINES_KEPT) {
            sinceLastAnswer.removeFirst();
        }
        sinceLastAnswer.addLast(line);
        mark(line, ExplainedLine.Use.SKIPPED);
    }

    /** Keeps the first few doubts, the last one, and any that questions the file's faults. */
    public void doubt(AnswerLine line, Message why, boolean questionsFaults) {
        doubts.add(new Doubt(line.number(), line.excerpt(LONGEST_IN_DOUBT).strip(), why, questionsFaults));
        doubts.sort(Comparator.comparing(Doubt::questionsFaults).reversed().thenComparingInt(Doubt::line));
        if (doubts.size() > DOUBTS_KEPT) {
            Doubt earlierOfTheLastTwo = Collections.min(
                    doubts.subList(DOUBTS_KEPT - 1, doubts.size()), Comparator.comparingInt(Doubt::line));
            doubts.remove(earlierOfTheLastTwo);
        }
    }

    /** Keeps the first note of each kind. */
    public void note(int line, Reason reason) {
        if (notes.stream().noneMatch(old -> old.reason().code().equals(reason.code()))) {
            notes.add(new Note(OptionalInt.of(line), reason));
        }
    }

    /** Tells a user who asked for an explanation which layout was found. */
    public void layout(Message details, AnswerLine example) {
        if (explain) {
            notes.add(new Note(
                    OptionalInt.of(example.number()),
                    Reason.of(
                            "layout",
                            "note.layout",
                            details,
                            example.excerpt(LONGEST_IN_DOUBT).strip())));
        }
    }

    /** What the lines that were not answers say. */
    public FileRemarks remarks() {
        List<AnswerLine> closing = List.copyOf(sinceLastAnswer);
        List<AnswerLine> opening = beforeFirstAnswer.orElse(List.of());
        List<FileRemarks.StatedTotal> totals = totalsIn(closing.stream(), total -> true);
        if (totals.isEmpty()) {
            // Above the first answer, a bare number is no total, and nor is the 1 of a heading such as "Lösung 1".
            totals = totalsIn(
                    opening.stream().filter(line -> line.tokens().count() > 1),
                    total -> total.compareTo(BigInteger.ONE) > 0);
        }
        Optional<AnswerLine> noSolution = Stream.concat(opening.stream(), closing.stream())
                .filter(Statements::saysNoSolution)
                .reduce((earlier, later) -> later);
        noSolution.ifPresent(line -> mark(line, ExplainedLine.Use.NO_SOLUTION));
        closing.stream().filter(Statements::isCrash).findFirst().ifPresent(line -> {
            mark(line, ExplainedLine.Use.CRASH);
            note(line.number(), Reason.of("crash", "note.crash", new Message.Quote(line.text())));
        });
        List<FileRemarks.StatedTotal> numbers = Stream.concat(opening.stream(), closing.stream())
                .flatMap(line -> Statements.numbers(line).stream()
                        .map(number -> new FileRemarks.StatedTotal(line.number(), number)))
                .toList();
        return new FileRemarks(
                totals,
                numbers,
                noSolution.stream().mapToInt(AnswerLine::number).findFirst(),
                List.copyOf(doubts),
                List.copyOf(notes),
                List.copyOf(explained.values()));
    }

    private List<FileRemarks.StatedTotal> totalsIn(Stream<AnswerLine> lines, Predicate<BigInteger> counts) {
        List<FileRemarks.StatedTotal> totals = new ArrayList<>();
        lines.forEach(line -> Statements.totals(line).stream().filter(counts).forEach(total -> {
            totals.add(new FileRemarks.StatedTotal(line.number(), total));
            mark(line, ExplainedLine.Use.TOTAL);
        }));
        return totals;
    }

    private void mark(AnswerLine line, ExplainedLine.Use use) {
        if (explain && (explained.size() < ExplainedLine.MOST_LINES || explained.containsKey(line.number()))) {
            String read = use == ExplainedLine.Use.ANSWER
                    ? line.text()
                            .substring(
                                    0, Math.min(LONGEST_EXPLAINED, line.text().length()))
                    : "";
            explained.put(line.number(), new ExplainedLine(line.number(), use, line.excerpt(LONGEST_EXPLAINED), read));
        }
    }
}
