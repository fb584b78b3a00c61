package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import java.math.BigInteger;
import java.util.List;

/** Writes the results of a {@code count} command as text, JSON or CSV, each as soon as it is known. */
public final class CountWriter {
    private final Output out;
    private final Format format;
    private boolean headerWritten;

    /** A named number that says which board was counted, such as {@code n} = 8. */
    public record Key(String name, int value) {}

    public CountWriter(Output out, Format format) {
        this.out = out;
        this.format = format;
    }

    /** Keeps the place of a count that is not known: a question mark in text, or a row of CSV without numbers. */
    public void writeUnknown(List<String> keys, String kind) {
        if (format == Format.CSV) {
            writeHeader(keys);
        }
        out.line(format == Format.CSV ? ",".repeat(keys.size()) + kind + "," : "?");
    }

    /** Writes that the count of a puzzle's board ran out of time. Text keeps its place only if it is one of several. */
    public void writeOutOfTime(int size, boolean isOneOfSeveral) {
        if (format == Format.JSON) {
            SearchEnding.GAVE_UP
                    .putInto(new JsonLines(out).begin().put("n", size))
                    .end();
        } else if (isOneOfSeveral) {
            writeUnknown(List.of("n"), "all");
        }
    }

    private void writeHeader(List<String> keys) {
        if (!headerWritten) {
            keys.forEach(key -> out.text(key).ascii(','));
            out.line("kind,count");
            headerWritten = true;
        }
    }

    /**
     * Writes one count. The text format shows the keys only if the count is {@code oneOfMany}.
     *
     * @param kind what was counted: {@code all}, {@code distinct} or {@code closed}
     */
    public void write(List<Key> keys, String kind, BigInteger count, boolean oneOfMany) {
        switch (format) {
            case JSON -> {
                JsonLines json = new JsonLines(out).begin();
                keys.forEach(key -> json.put(key.name(), key.value()));
                json.put("kind", kind).put("count", count.toString()).end();
            }
            case CSV -> {
                writeHeader(keys.stream().map(Key::name).toList());
                keys.forEach(key -> out.number(key.value()).ascii(','));
                out.line(kind + "," + count);
            }
            default -> {
                if (oneOfMany) {
                    keys.forEach(key -> out.number(key.value()).ascii('\t'));
                }
                out.line(count.toString());
            }
        }
        out.flush();
    }
}
