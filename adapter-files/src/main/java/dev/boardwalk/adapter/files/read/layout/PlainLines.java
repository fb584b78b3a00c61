package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.DataLineReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A file's lines after its layout has been learnt and undone. Each rule learns from the first lines as the rules before it
 * have rewritten them. A long log may come before the answers, so learning goes on, batch by batch, until {@link #stopLearning}.
 */
public final class PlainLines implements AutoCloseable {
    private static final int LINES_PER_BATCH = 2000;
    private static final int CHARACTERS_PER_BATCH = 4_000_000;

    private final DataLineReader reader;
    private final List<LayoutRule> rules;
    /** What has been learnt, by the index of its rule. */
    private final Map<Integer, LayoutRule.Rewriter> rewriters = new TreeMap<>();

    private final Deque<DataLine> ready = new ArrayDeque<>();
    private boolean learning = true;

    public PlainLines(DataLineReader reader, List<LayoutRule> rules) {
        this.reader = reader;
        this.rules = rules;
    }

    /** Fixes the layout. Call it once an answer has been found. */
    public void stopLearning() {
        learning = false;
    }

    public Optional<DataLine> next() {
        if (ready.isEmpty() && !learning && rewriters.isEmpty()) {
            return reader.next();
        }
        return peek().map(any -> ready.removeFirst());
    }

    /** The line that {@link #next} will return. */
    public Optional<DataLine> peek() {
        while (ready.isEmpty() && reader.peek().isPresent()) {
            List<DataLine> lines =
                    learning ? readBatch() : List.of(reader.next().orElseThrow());
            for (int rule = 0; rule < rules.size(); rule++) {
                lines = apply(rule, lines);
            }
            ready.addAll(lines);
        }
        return Optional.ofNullable(ready.peekFirst());
    }

    private List<DataLine> readBatch() {
        List<DataLine> batch = new ArrayList<>();
        long characters = 0;
        while (batch.size() < LINES_PER_BATCH
                && characters < CHARACTERS_PER_BATCH
                && reader.peek().isPresent()) {
            DataLine line = reader.next().orElseThrow();
            batch.add(line);
            characters += line.text().length();
        }
        return batch;
    }

    private List<DataLine> apply(int rule, List<DataLine> lines) {
        if (learning && !rewriters.containsKey(rule)) {
            rules.get(rule)
                    .learn(lines.stream().filter(PlainLines::isShort).toList())
                    .ifPresent(learnt -> rewriters.put(rule, learnt));
        }
        LayoutRule.Rewriter rewriter = rewriters.get(rule);
        if (rewriter == null) {
            return lines;
        }
        List<DataLine> rewritten = new ArrayList<>();
        for (DataLine line : lines) {
            rewritten.addAll(isShort(line) ? rewriter.rewrite(line) : List.of(line));
        }
        return rewritten;
    }

    private static boolean isShort(DataLine line) {
        return line.text().length() <= LayoutRule.LONGEST_LINE;
    }

    @Override
    public void close() {
        reader.close();
    }
}
