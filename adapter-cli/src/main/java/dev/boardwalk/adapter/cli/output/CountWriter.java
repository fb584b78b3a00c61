package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import java.math.BigInteger;
import java.util.List;

/** Writes counts, each as soon as it is known. */
public final class CountWriter {
    private final Output out;
    private final Format format;
    private boolean headerWritten;

    /** One of the numbers that say what was counted, such as {@code n}. */
    public record Key(String name, int value) {}

    public CountWriter(Output out, Format format) {
        this.out = out;
        this.format = format;
    }

    /** Writes a count; as text, its keys appear only when it is {@code oneOfMany}. */
    public void write(List<Key> keys, String kind, BigInteger count, boolean oneOfMany) {
        switch (format) {
            case JSON -> {
                JsonLines json = new JsonLines(out).begin();
                keys.forEach(key -> json.put(key.name(), key.value()));
                json.put("kind", kind).put("count", count.toString()).end();
            }
            case CSV -> {
                if (!headerWritten) {
                    keys.forEach(key -> out.text(key.name()).ascii(','));
                    out.line("kind,count");
                    headerWritten = true;
                }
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
