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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads one JSON value in a file, which may go on over many lines. It hands the value out as the lines that a text file
 * would have, so that the forms need not parse JSON: one line for each string and each innermost list, labelled with
 * its key if it has one. So {@code [[1,3,0,2],[2,0,3,1]]} gives {@code 1 3 0 2} and {@code 2 0 3 1}.
 */
final class JsonValueReader {
    static final int MAX_DEPTH = 32;

    /**
     * The start of an object, a list of strings or a nested list, or an opening bracket alone on its line. A flat list
     * such as {@code [1, 3, 0, 2]} is read as text. So is NumPy's {@code [[2 4 1 3]}, which has no commas.
     */
    private static final Pattern JSON_START = Pattern.compile(
            "\\[\\s*+(?:$|[\"'{]|\\[(?!\\s*+[-\\d.]++\\s++[-\\d]))|\\{\\s*+(?:$|[\"'][^\"']*+[\"']\\s*+:)");

    /**
     * A string that is one square of a row, such as {@code "q"} or {@code "12"}, and not a whole row such as
     * {@code ".q.."}.
     */
    private static final Pattern CELL = Pattern.compile(".?|[1-9]\\d\\d?");

    /** The parser also accepts lists as Python writes them: {@code ['.Q..', '...Q',]}. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final InputFile file;
    private final LineByLineReader input;
    private final JsonParser parser;
    /** The values of the keys {@code n}, {@code rows} and {@code cols} so far, in this object and those around it. */
    private Map<String, Integer> statedSizes = new HashMap<>();
    /** What {@link #statedSizes} was when each open object began, so that its own keys end with it. */
    private final Deque<Map<String, Integer>> outerSizes = new ArrayDeque<>();
    /** The items of the innermost list so far, each followed by a space. */
    private final StringBuilder listItems = new StringBuilder();

    private Label label = Label.NONE;
    private JsonToken previousToken = JsonToken.NOT_AVAILABLE;
    private int listLineNumber;
    private int depth;
    private boolean afterGap = true;
    private boolean ended;

    /** Feeds the parser no further than the line that it is on, so that the rest of the file stays text. */
    private static final class LineByLineReader extends Reader {
        private final TextLines lines;
        private TextLines.Line line;
        private int at;

        LineByLineReader(TextLines.Line first, TextLines lines) {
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

    JsonValueReader(InputFile file, TextLines.Line first, TextLines rest) {
        this.file = file;
        input = new LineByLineReader(first, rest);
        try {
            parser = FACTORY.createParser(input);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean startsJson(String text) {
        return JSON_START.matcher(text).lookingAt();
    }

    /** Returns the next line, or nothing once the value has ended. Malformed JSON ends it with a line that says so. */
    Optional<DataLine> next() {
        try {
            while (!ended) {
                Optional<DataLine> dataLine = readToken(parser.nextToken());
                if (depth == 0) {
                    pushBackRestOfLine();
                }
                if (dataLine.isPresent()) {
                    return dataLine;
                }
            }
            return Optional.empty();
        } catch (IOException malformed) {
            ended = true;
            return Optional.of(errorLine());
        }
    }

    private DataLine errorLine() {
        DataLine.Context context = new DataLine.Context(
                true, Optional.empty(), Optional.empty(), Optional.of(Reason.of("bad-json", "fault.bad-json")));
        return new DataLine(input.line.number(), true, Label.NONE, "", context);
    }

    /** Takes in one token of the JSON, and returns the line that it completes, if any. */
    private Optional<DataLine> readToken(JsonToken token) throws IOException {
        JsonStreamContext container = parser.getParsingContext();
        boolean emptyInnerList =
                token == JsonToken.END_ARRAY && previousToken == JsonToken.START_ARRAY && container.inArray();
        previousToken = token;
        // An empty list among answers, as in "[[1,3,0,2],[]]", is a damaged answer.
        if (emptyInnerList) {
            depth--;
            return Optional.of(errorLine());
        }
        if (token.isStructStart()) {
            if (++depth > MAX_DEPTH) {
                throw file.refusal(input.line.number(), Message.of("file.too-deep", MAX_DEPTH));
            }
            Optional<DataLine> pendingList = finishList();
            if (token == JsonToken.START_OBJECT) {
                outerSizes.push(new HashMap<>(statedSizes));
            }
            label = keyAsLabel(container.getParent());
            return pendingList;
        }
        if (token.isStructEnd()) {
            depth--;
            Optional<DataLine> dataLine = finishList();
            afterGap |= dataLine.isEmpty();
            if (token == JsonToken.END_OBJECT) {
                statedSizes = outerSizes.pop();
            }
            return dataLine;
        }
        if (token == JsonToken.VALUE_STRING && !CELL.matcher(parser.getText()).matches()) {
            Optional<DataLine> pendingList = finishList();
            label = keyAsLabel(container);
            // A longer string among single symbols, as in [".", "qq"], is a damaged cell, and joins their line.
            return Optional.of(toDataLine(
                    input.line.number(), pendingList.map(DataLine::body).orElse("") + parser.getText()));
        }
        if (container.inArray()) {
            // A blank string, as in [" ", "q"], is an empty square. It becomes a dot so that it keeps its place.
            listLineNumber = listItems.isEmpty() ? input.line.number() : listLineNumber;
            listItems
                    .append(token == JsonToken.VALUE_STRING && parser.getText().isBlank() ? "." : parser.getText())
                    .append(' ');
        } else if (token == JsonToken.VALUE_NUMBER_INT
                && List.of("n", "rows", "cols").contains(parser.currentName())) {
            statedSizes.put(
                    parser.currentName(),
                    Math.max(1, NumberTokens.valueOf(parser.getText(), 0, parser.getTextLength())));
        }
        return Optional.empty();
    }

    private static Label keyAsLabel(JsonStreamContext container) {
        return container.inObject() ? new Label("#" + container.getCurrentName(), false) : Label.NONE;
    }

    private Optional<DataLine> finishList() {
        if (listItems.isEmpty()) {
            return Optional.empty();
        }
        // A null in place of an answer, as in "[[1,3,0,2],null]", is a damaged answer.
        DataLine dataLine =
                "null ".contentEquals(listItems) ? errorLine() : toDataLine(listLineNumber, listItems.toString());
        listItems.setLength(0);
        return Optional.of(dataLine);
    }

    private DataLine toDataLine(int lineNumber, String text) {
        Integer rows = statedSizes.getOrDefault("rows", statedSizes.get("n"));
        Integer cols = statedSizes.getOrDefault("cols", statedSizes.get("n"));
        Optional<Dimensions> board =
                rows == null || cols == null ? Optional.empty() : Optional.of(new Dimensions(rows, cols));
        // JSON that states its size is taken to be like Boardwalk's own, whose pairs give the row first.
        DataLine.Context context = new DataLine.Context(true, board, board.map(stated -> false), Optional.empty());
        DataLine dataLine = new DataLine(lineNumber, afterGap, label, text.strip(), context);
        afterGap = false;
        return dataLine;
    }

    /**
     * Ends the value, and returns the rest of its last line to the file. Another value or more text may follow there.
     */
    private void pushBackRestOfLine() throws IOException {
        ended = true;
        int unread = parser.releaseBuffered(Writer.nullWriter());
        parser.close();
        String text = input.line.text();
        int from = Math.min(text.length(), input.at - unread);
        while (from < text.length() && ",; ".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        if (from < text.length()) {
            input.lines.pushBack(new TextLines.Line(input.line.number(), text.substring(from), true));
        }
    }
}
