package dev.boardwalk.adapter.files.read.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One JSON value in a file, which may go on over many lines. It is handed out as the lines that a text file would
 * have: one for each string and each innermost list, labelled with its key if it has one.
 */
final class JsonValue {
    static final int DEEPEST = 32;

    /** Lists that are nested, or hold strings, or an object; but no numbers apart by spaces alone, as NumPy prints them. */
    private static final Pattern OPENING = Pattern.compile(
            "\\[\\s*+(?:$|[\"'{]|\\[(?!\\s*+[-\\d.]++\\s++[-\\d]))|\\{\\s*+(?:$|[\"'][^\"']*+[\"']\\s*+:)");

    /** A string that is one square of a row, and no whole row. */
    private static final Pattern CELL = Pattern.compile(".?|[1-9]\\d\\d?");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final InputFile source;
    private final Feed feed;
    private final JsonParser parser;
    private final Map<String, Integer> sizes = new HashMap<>();
    private final StringBuilder list = new StringBuilder();
    private Label label = Label.NONE;
    private JsonToken previous = JsonToken.NOT_AVAILABLE;
    private int listLine;
    private int depth;
    private boolean gap = true;
    private boolean ended;

    /** Feeds the parser no further than the line that it is on, so that the rest of the file stays text. */
    private static final class Feed extends Reader {
        private final TextLines lines;
        private TextLines.Line line;
        private int at;

        Feed(TextLines.Line first, TextLines lines) {
            line = first;
            this.lines = lines;
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (at > line.text().length()) {
                Optional<TextLines.Line> next = lines.next();
                if (next.isEmpty()) {
                    return -1;
                }
                line = next.get();
                at = 0;
            }
            int count = Math.min(length, line.text().length() - at);
            line.text().getChars(at, at + count, buffer, offset);
            if (count == 0) {
                buffer[offset] = '\n';
            }
            at += Math.max(1, count);
            return Math.max(1, count);
        }

        @Override
        public void close() {}
    }

    JsonValue(InputFile source, TextLines.Line first, TextLines rest) {
        this.source = source;
        feed = new Feed(first, rest);
        try {
            parser = FACTORY.createParser(feed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean opens(String text) {
        return OPENING.matcher(text).lookingAt();
    }

    Optional<DataLine> next() {
        try {
            while (!ended) {
                Optional<DataLine> entry = take(parser.nextToken());
                if (depth == 0) {
                    handBackTheRest();
                }
                if (entry.isPresent()) {
                    return entry;
                }
            }
            return Optional.empty();
        } catch (IOException malformed) {
            ended = true;
            return Optional.of(broken());
        }
    }

    private DataLine broken() {
        DataLine.Context context = new DataLine.Context(
                true, Optional.empty(), Optional.empty(), Optional.of(Reason.of("bad-json", "fault.bad-json")));
        return new DataLine(feed.line.number(), true, Label.NONE, "", context);
    }

    private Optional<DataLine> take(JsonToken token) throws IOException {
        JsonStreamContext place = parser.getParsingContext();
        boolean emptyItem = token == JsonToken.END_ARRAY && previous == JsonToken.START_ARRAY && place.inArray();
        previous = token;
        if (emptyItem) {
            depth--;
            return Optional.of(broken());
        }
        if (token.isStructStart()) {
            if (++depth > DEEPEST) {
                throw source.refusal(feed.line.number(), Message.of("file.too-deep", DEEPEST));
            }
            Optional<DataLine> before = finishList();
            label = labelIn(place.getParent());
            return before;
        }
        if (token.isStructEnd()) {
            depth--;
            Optional<DataLine> entry = finishList();
            gap |= entry.isEmpty();
            if (token == JsonToken.END_OBJECT) {
                sizes.clear();
            }
            return entry;
        }
        if (token == JsonToken.VALUE_STRING && !CELL.matcher(parser.getText()).matches()) {
            Optional<DataLine> before = finishList();
            label = labelIn(place);
            // A string among single symbols is a damaged cell, and goes with them.
            return Optional.of(
                    entry(feed.line.number(), before.map(DataLine::body).orElse("") + parser.getText()));
        }
        if (place.inArray()) {
            listLine = list.isEmpty() ? feed.line.number() : listLine;
            list.append(token == JsonToken.VALUE_STRING && parser.getText().isBlank() ? "." : parser.getText())
                    .append(' ');
        } else if (token == JsonToken.VALUE_NUMBER_INT
                && List.of("n", "rows", "cols").contains(parser.currentName())) {
            sizes.put(
                    parser.currentName(),
                    Math.max(1, NumberTokens.valueOf(parser.getText(), 0, parser.getTextLength())));
        }
        return Optional.empty();
    }

    private static Label labelIn(JsonStreamContext place) {
        return place.inObject() ? new Label("#" + place.getCurrentName(), false) : Label.NONE;
    }

    private Optional<DataLine> finishList() {
        if (list.isEmpty()) {
            return Optional.empty();
        }
        DataLine entry = "null ".contentEquals(list) ? broken() : entry(listLine, list.toString());
        list.setLength(0);
        return Optional.of(entry);
    }

    private DataLine entry(int line, String text) {
        Integer rows = sizes.getOrDefault("rows", sizes.get("n"));
        Integer cols = sizes.getOrDefault("cols", sizes.get("n"));
        Optional<Dimensions> board =
                rows == null || cols == null ? Optional.empty() : Optional.of(new Dimensions(rows, cols));
        DataLine.Context context = new DataLine.Context(true, board, board.map(stated -> false), Optional.empty());
        DataLine entry = new DataLine(line, gap, label, text.strip(), context);
        gap = false;
        return entry;
    }

    private void handBackTheRest() throws IOException {
        ended = true;
        int unread = parser.releaseBuffered(Writer.nullWriter());
        parser.close();
        String text = feed.line.text();
        int from = Math.min(text.length(), feed.at - unread);
        while (from < text.length() && ",; ".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        if (from < text.length()) {
            feed.lines.handBack(new TextLines.Line(feed.line.number(), text.substring(from), true));
        }
    }
}
