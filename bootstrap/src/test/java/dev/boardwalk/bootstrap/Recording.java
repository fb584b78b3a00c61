package dev.boardwalk.bootstrap;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One recorded command. In its file, {@code $} begins the command, {@code <} a line of stdin and {@code >} a line of
 * stdout. The sign {@code …} stands for what may vary, such as a message or a seeded result, and a line of three dots for
 * all further output. A JSON object may gain keys.
 */
record Recording(String command, String input, List<String> output, boolean outputGoesOn, int exit) {
    private static final String ANYTHING = "…";

    static List<Recording> allIn(String file) {
        return Stream.of(file.strip().split("\n\n"))
                .map(block -> block.lines().toList())
                .map(lines -> new Recording(
                        marked("$", lines).findFirst().orElseThrow(),
                        marked("<", lines).map(line -> line + "\n").collect(Collectors.joining()),
                        marked(">", lines)
                                .map(line -> line.replace("␍", "\r").replace("<BOM>", "\uFEFF"))
                                .toList(),
                        lines.contains("..."),
                        Integer.parseInt(marked("exit", lines).findFirst().orElseThrow())))
                .toList();
    }

    private static Stream<String> marked(String mark, List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(Math.min(line.length(), mark.length() + 1)));
    }

    boolean matches(String printed) {
        // Every line ends in a line break, so the last piece is empty.
        List<String> pieces = List.of(printed.split("\n", -1));
        int lines = pieces.size() - 1;
        return pieces.get(lines).isEmpty()
                && (outputGoesOn ? lines > output.size() : lines == output.size())
                && IntStream.range(0, output.size()).allMatch(i -> lineMatches(output.get(i), pieces.get(i)));
    }

    private static boolean lineMatches(String recorded, String printed) {
        if (recorded.startsWith("{")) {
            return valueMatches(json(recorded), json(printed));
        }
        return printed.matches(
                Stream.of(recorded.split(ANYTHING, -1)).map(Pattern::quote).collect(Collectors.joining(".+")));
    }

    private static boolean valueMatches(Object recorded, Object printed) {
        if (recorded instanceof Map<?, ?> fields && printed instanceof Map<?, ?> others) {
            return fields.keySet().stream()
                    .allMatch(key -> others.containsKey(key) && valueMatches(fields.get(key), others.get(key)));
        }
        if (recorded instanceof List<?> items && printed instanceof List<?> others) {
            return items.size() == others.size()
                    && IntStream.range(0, items.size()).allMatch(i -> valueMatches(items.get(i), others.get(i)));
        }
        return ANYTHING.equals(recorded) ? printed != null : Objects.equals(recorded, printed);
    }

    private static Object json(String line) {
        try {
            return JSON.std.anyFrom(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return "boardwalk " + command + " " + input.replace('\n', '/');
    }
}
