package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.ExplainedLine;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Follows the reading of one file, so that nothing is skipped in silence. It notes which lines became answers, and looks
 * among the others for a total, for "no solution" and for a crash.
 */
public final class ReadingLog {
    /** Statements stand just before the first answer or after the last one, so only this many lines there are kept. */
    private static final int LINES_KEPT = 60;

    private static final int LONGEST_EXPLAINED = 200;

    private final boolean explain;
    private final Map<Integer, ExplainedLine> explained = new TreeMap<>();
    private final Deque<DataLine> sinceLastAnswer = new ArrayDeque<>();
    private final List<Note> notes = new ArrayList<>();
    private Optional<List<DataLine>> beforeFirstAnswer = Optional.empty();
    private Optional<BadInputException> undecodable = Optional.empty();

    /** With {@code explain}, it keeps a record of every line. */
    public ReadingLog(boolean explain) {
        this.explain = explain;
    }

    /** Records a line that is not blank. It counts as skipped until something takes it. */
    void read(int lineNumber, String text) {
        if (explain && explained.size() < ExplainedLine.MOST_LINES) {
            explained.put(
                    lineNumber,
                    new ExplainedLine(lineNumber, ExplainedLine.Use.SKIPPED, shortened(text.stripTrailing()), ""));
        }
    }

    /** Records that a line is an answer, or a part of one. */
    public void taken(DataLine line) {
        if (beforeFirstAnswer.isEmpty()) {
            beforeFirstAnswer = Optional.of(List.copyOf(sinceLastAnswer));
        }
        sinceLastAnswer.clear();
        mark(line.lineNumber(), ExplainedLine.Use.ANSWER, line.body());
    }

    /** Records that no form wanted a line. */
    public void skipped(DataLine line) {
        if (sinceLastAnswer.size() == LINES_KEPT) {
            sinceLastAnswer.removeFirst();
        }
        sinceLastAnswer.addLast(line);
    }

    /** Records that the lines from one number to another, which were taken for an answer, were only an echo of the input. */
    public void dropped(int firstLine, int lastLine) {
        for (int number = firstLine; explain && number <= lastLine; number++) {
            explained.computeIfPresent(
                    number, (any, old) -> new ExplainedLine(old.line(), ExplainedLine.Use.SKIPPED, old.text(), ""));
        }
    }

    /** Keeps the first note of each kind. */
    void note(Note note) {
        if (notes.stream()
                .noneMatch(old -> old.reason().code().equals(note.reason().code()))) {
            notes.add(note);
        }
    }

    /** Remembers the first line that could not be decoded. The refusal waits, since the file may prove to be source code. */
    void undecodable(BadInputException refusal) {
        undecodable = undecodable.or(() -> Optional.of(refusal));
    }

    /** Refuses the file if a line could not be decoded, because that line may be a wrong answer. */
    public void requireDecoded() {
        if (undecodable.isPresent()) {
            throw undecodable.get();
        }
    }

    /** What the lines that were not answers say. */
    public FileRemarks remarks() {
        List<DataLine> closing = List.copyOf(sinceLastAnswer);
        List<DataLine> opening = beforeFirstAnswer.orElse(List.of());
        // The 1 of a heading such as "Lösung 1" above the first answer is not a total, and nor is a bare number there.
        Optional<FileRemarks.StatedTotal> total = lastTotal(closing.stream())
                .or(() -> lastTotal(opening.stream()
                                .filter(line -> !line.label().equals(Label.NONE)
                                        || line.numbers().size() > 1))
                        .filter(stated -> stated.count().compareTo(BigInteger.ONE) > 0));
        total.ifPresent(stated -> mark(stated.line(), ExplainedLine.Use.TOTAL, ""));

        OptionalInt noSolution = Stream.concat(opening.stream(), closing.stream())
                .filter(Statements::saysNoSolution)
                .mapToInt(DataLine::lineNumber)
                .max();
        noSolution.ifPresent(line -> mark(line, ExplainedLine.Use.NO_SOLUTION, ""));

        closing.stream().filter(Statements::isCrash).findFirst().ifPresent(line -> {
            mark(line.lineNumber(), ExplainedLine.Use.CRASH, "");
            note(new Note(
                    OptionalInt.of(line.lineNumber()),
                    Reason.of("crash", "note.crash", new Message.Quote(line.text()))));
        });
        return new FileRemarks(total, noSolution, List.copyOf(notes), List.copyOf(explained.values()));
    }

    private static Optional<FileRemarks.StatedTotal> lastTotal(Stream<DataLine> lines) {
        return lines.filter(line -> !line.context().fromJson())
                .flatMap(line ->
                        Statements.total(line)
                                .map(count -> new FileRemarks.StatedTotal(line.lineNumber(), count))
                                .stream())
                .reduce((earlier, later) -> later);
    }

    /** One line of a file may give several rows or answers, which are then listed together. */
    private void mark(int lineNumber, ExplainedLine.Use use, String readAs) {
        if (explain) {
            explained.computeIfPresent(
                    lineNumber,
                    (any, old) -> new ExplainedLine(
                            lineNumber,
                            use,
                            old.text(),
                            shortened(
                                    old.readAs().isEmpty() || readAs.isEmpty()
                                            ? old.readAs() + readAs
                                            : old.readAs() + " / " + readAs)));
        }
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_EXPLAINED ? text : text.substring(0, LONGEST_EXPLAINED) + "...";
    }
}
