package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.AnswerLines;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * Reads one file of answers. A {@link Layout} is one exact way to write them. The scanner has the file's layouts found in a sample
 * of its first lines, and then offers each line to them in turn, as a stream. What none of them takes goes to {@link Leftovers}.
 */
public final class AnswerScanner<A> implements AutoCloseable {
    private static final int SAMPLE_LINES = 1500;
    private static final int MOVES_WITH_A_SEARCH = 10;
    private static final int SAMPLE_CHARACTERS = 200_000;

    /** An item of a list in JSON that has nothing in it. */
    private static final Pattern EMPTY_ITEM =
            Pattern.compile("(?<=[\\[,])\\s*+(?:null|\\[\\s*+\\])(?=\\s*+(?:\\]\\s*+$|,\\s*+(?:\\[|null\\]\\s*+$|$)))");

    private final AnswerLines lines;
    private final Readings<A> readings;
    private final ReadOptions options;
    private final ReadingLog log;
    private final Leftovers leftovers = new Leftovers(this::doubt);
    private final Deque<AnswerLine> sample = new ArrayDeque<>();
    private final List<AnswerLine> ahead = new ArrayList<>();
    private List<Layout<A>> layouts = List.of();
    private Optional<AnswerLine> example = Optional.empty();
    private Optional<Reading> mainReading = Optional.empty();
    private boolean hasSeed;

    public AnswerScanner(InputFile file, ReadOptions options, Readings<A> readings, ReadingLog log) {
        lines = new AnswerLines(file, options.encoding());
        this.readings = readings;
        this.options = options;
        this.log = log;
        try {
            findLayouts(file.name());
        } catch (RuntimeException e) {
            lines.close();
            throw e;
        }
    }

    /** The sample moves down the file until it has answers. Its halves overlap, so that no board is cut in two. */
    private void findLayouts(String name) {
        boolean hasMore = fillSample();
        SourceCode.refuse(name, List.copyOf(sample));
        LayoutSearch<A> search = new LayoutSearch<>(readings, options, List.copyOf(sample));
        for (int moves = 0; hasMore && search.layouts().isEmpty(); moves++) {
            for (int dropped = (sample.size() + 1) / 2; dropped > 0; dropped--) {
                leaveOver(sample.remove());
            }
            hasMore = fillSample();
            // A program that is stuck in a loop prints millions of lines, and a search costs far more than this look.
            if (moves < MOVES_WITH_A_SEARCH
                    || sample.stream()
                            .anyMatch(line -> readings.likenessOf(line, Optional.empty()) != Readings.Likeness.NONE)) {
                search = new LayoutSearch<>(readings, options, List.copyOf(sample));
            }
        }
        layouts = search.layouts();
        hasSeed = search.hasSeed();
        mainReading = mainLayout().map(Layout::reading);
        example = search.examples().stream().findFirst();
        for (int i = 0; i < layouts.size(); i++) {
            log.layout(layouts.get(i).reading().details(), search.examples().get(i));
        }
        search.objections()
                .forEach(objection -> log.doubt(objection.line(), objection.why(), objection.questionsFaults()));
    }

    /** Returns whether the file may have more lines. */
    private boolean fillSample() {
        long characters =
                sample.stream().mapToLong(line -> line.text().length()).sum();
        while (sample.size() < SAMPLE_LINES && characters < SAMPLE_CHARACTERS) {
            Optional<AnswerLine> line = nextUnquoted();
            if (line.isEmpty()) {
                return false;
            }
            sample.add(line.get());
            characters += line.get().text().length();
        }
        return true;
    }

    /** The layout that explains the most of the file. */
    public Optional<Layout<A>> mainLayout() {
        return layouts.stream().findFirst();
    }

    /** What holds for the first line of the main layout. */
    public Optional<AnswerLine.Context> context() {
        return example.map(AnswerLine::context);
    }

    /** Hands each answer over with the layout that it has. This can be done only once. */
    public void read(BiConsumer<Layout<A>, A> answers) {
        List<Layout.Reader> readers = layouts.stream()
                .map(layout -> layout.open(findingsOf(layout, answers)))
                .toList();
        Optional<AnswerLine> lastTaken = Optional.empty();
        for (Optional<AnswerLine> next = nextLine(); next.isPresent(); next = nextLine()) {
            AnswerLine line = next.get();
            if (!offer(line, readers)) {
                leaveOver(line);
                continue;
            }
            lastTaken = next;
            if (line.context().inJson() && line.text().startsWith("[[")) {
                EMPTY_ITEM
                        .matcher(line.text())
                        .results()
                        .forEach(item -> answers.accept(layouts.get(0), damagedJson(line)));
            }
        }
        readers.forEach(Layout.Reader::finish);
        leftovers.finish();
        lastTaken
                .filter(line -> line.context().inJson() && lines.isInsideJson())
                .ifPresent(line -> answers.accept(layouts.get(0), damagedJson(line)));
    }

    private Optional<AnswerLine> nextLine() {
        return sample.isEmpty() ? nextUnquoted() : Optional.of(sample.remove());
    }

    private Optional<AnswerLine> nextUnquoted() {
        for (int quoted = readings.quotedLines(this::lineAhead);
                quoted > 0;
                quoted = readings.quotedLines(this::lineAhead)) {
            ahead.subList(0, quoted).forEach(log::skipped);
            ahead.subList(0, quoted).clear();
        }
        return ahead.isEmpty() ? lines.next() : Optional.of(ahead.remove(0));
    }

    private Optional<AnswerLine> lineAhead(int index) {
        if (index == ahead.size()) {
            lines.next().ifPresent(ahead::add);
        }
        return index < ahead.size() ? Optional.of(ahead.get(index)) : Optional.empty();
    }

    private A damagedJson(AnswerLine line) {
        return readings.flawed(AnswerForm.JSON, line, Reason.of("bad-json", "fault.bad-json"));
    }

    /** Has the first reader that claims the line read it, after the others have ended what it interrupts. */
    private boolean offer(AnswerLine line, List<Layout.Reader> readers) {
        for (int index = 0;
                index < readers.size() && (!options.jsonOnly() || line.context().inJson());
                index++) {
            Layout.Reader reader = readers.get(index);
            Optional<Runnable> read = reader.claim(line);
            if (read.isPresent()) {
                if (readers.size() > 1) {
                    readers.stream().filter(other -> !other.equals(reader)).forEach(Layout.Reader::interrupt);
                }
                leftovers.addTaken(line);
                log.taken(line);
                read.get().run();
                return true;
            }
        }
        if (!line.isRule()) {
            readers.forEach(Layout.Reader::interrupt);
        }
        return false;
    }

    private Layout.Findings<A> findingsOf(Layout<A> layout, BiConsumer<Layout<A>, A> answers) {
        return new Layout.Findings<>() {
            @Override
            public void answer(A answer, boolean isPlain) {
                leftovers.addAnswer();
                answers.accept(layout, answer);
            }

            @Override
            public void doubt(AnswerLine line) {
                AnswerScanner.this.doubt(line);
            }
        };
    }

    private void leaveOver(AnswerLine line) {
        log.skipped(line);
        if (line.hasUndecodableBytes()) {
            // Words have several letters. Many lone characters may be the digits of an answer.
            if (line.text().split("[\\s,;]+", 5).length > 3 && !line.text().matches("(?s).*[^\\s,;]{3}.*")) {
                doubt(line);
            }
            log.note(line.number(), Reason.of("undecodable", "note.undecodable", lines.encoding()));
        }
        // With --as, the user has said that everything else is to be skipped.
        if (options.form().isEmpty()) {
            leftovers.add(line, readings.likenessOf(line, mainReading));
        }
    }

    /** If no answer is right, the line in doubt may be the real answer, and what was read something else. */
    private void doubt(AnswerLine line) {
        log.doubt(
                line,
                line.hasUndecodableBytes()
                        ? Message.of("file.undecodable", lines.encoding())
                        : Message.of("unsure.unread"),
                !hasSeed);
    }

    @Override
    public void close() {
        lines.close();
    }
}
