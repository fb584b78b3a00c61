package dev.boardwalk.adapter.files.read.regions;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Marks;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads the boards of the coloured-region puzzle from JSON. They may stand in arrays, in objects, or one after another.
 *
 * <p>It builds each value as lists and maps, in which {@link JsonShapes} looks for boards. An array of a million boards would
 * not fit in memory that way. So when an array or object outgrows any board, the boards so far are handed over, and it
 * starts empty again.
 */
final class RegionJson {
    /** A board of 26 x 26 is well under this size, which counts values and the characters of strings. */
    private static final int LARGER_THAN_A_BOARD = 100_000;

    private static final int LONGEST_STRING = 5000;

    /** Boards are often copied out of Python or JavaScript, whose arrays are nearly JSON. */
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final InputFile file;
    private final Predicate<PuzzleFile.Entry> wantsMore;

    /** The arrays and objects that have begun and not yet ended, from the outermost on. */
    private final List<Open> open = new ArrayList<>();

    /** How many values and characters have been read. */
    private long extent;

    private boolean isStopped;

    /** Whether the value that is being read is too large to judge as a whole. */
    private boolean isInParts;

    enum Syntax {
        JSON,
        BEGINS_LIKE_JSON,
        OTHER
    }

    /** An unfinished array or object. The items of an array have their numbers as keys. */
    private record Open(String key, boolean isArray, Map<String, @Nullable Object> items, long sizeAtStart) {
        Object value() {
            return isArray ? new ArrayList<>(items.values()) : items;
        }
    }

    RegionJson(InputFile file, Predicate<PuzzleFile.Entry> wantsMore) {
        this.file = file;
        this.wantsMore = wantsMore;
    }

    /** Goes through the whole file, so that damage is known before any board is used. */
    static Syntax syntaxOf(InputFile file) {
        try (TextLines text = TextLines.keepingCase(file);
                BufferedReader characters = new BufferedReader(text.characters());
                JsonParser json = LENIENT.createParser(characters)) {
            int first;
            do {
                characters.mark(1);
                first = characters.read();
            } while (Character.isWhitespace(first));
            if (first != '[' && first != '{') {
                return Syntax.OTHER;
            }
            characters.reset();
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                json.getTextLength();
            }
            return Syntax.JSON;
        } catch (IOException notJson) {
            return Syntax.BEGINS_LIKE_JSON;
        }
    }

    void read() {
        try (TextLines text = TextLines.keepingCase(file);
                JsonParser json = LENIENT.createParser(text.characters())) {
            for (JsonToken token = json.nextToken(); token != null && !isStopped; token = json.nextToken()) {
                extent++;
                if (token.isStructStart()) {
                    open.add(new Open(
                            keyAt(json.getParsingContext().getParent()),
                            token == JsonToken.START_ARRAY,
                            new LinkedHashMap<>(),
                            extent));
                } else if (token.isStructEnd()) {
                    Open ended = open.remove(open.size() - 1);
                    add(ended.key(), ended.value());
                } else if (token.isScalarValue()) {
                    boolean fitsABoard = json.getTextLength() <= LONGEST_STRING;
                    extent += fitsABoard ? json.getTextLength() : 0;
                    add(keyAt(json.getParsingContext()), fitsABoard ? JSON.std.anyFrom(json) : null);
                }
            }
        } catch (IOException e) {
            throw file.refusal(Message.of("regions.json"));
        }
    }

    private static String keyAt(JsonStreamContext place) {
        return place.inObject() ? place.getCurrentName() : Integer.toString(place.getCurrentIndex());
    }

    private void add(String key, @Nullable Object value) {
        if (open.isEmpty()) {
            handOver(value);
            isInParts = false;
            return;
        }
        Open innermost = open.get(open.size() - 1);
        innermost.items().put(key, value);
        if (extent - innermost.sizeAtStart() > LARGER_THAN_A_BOARD) {
            handOverAllThatIsOpen();
        }
    }

    private void handOverAllThatIsOpen() {
        for (int i = open.size() - 1; i > 0; i--) {
            open.get(i - 1).items().put(open.get(i).key(), open.get(i).value());
        }
        if (!isInParts && !open.get(0).isArray()) {
            open.get(0).items().putAll(outermostNumbers());
        }
        isInParts = true;
        handOver(open.get(0).value());
        open.replaceAll(old -> {
            // Numbers stay, since one of them may be the stars of the boards that are yet to come.
            Map<String, @Nullable Object> kept = new LinkedHashMap<>(old.items());
            kept.values()
                    .removeIf(item -> old.isArray()
                            || !(item instanceof Number)
                            || old.items().size() > LONGEST_STRING);
            return new Open(old.key(), old.isArray(), kept, extent);
        });
    }

    /** The stars may be stated after a long list of boards, so the file is looked through for them. */
    private Map<String, Object> outermostNumbers() {
        Map<String, Object> numbers = new LinkedHashMap<>();
        try (TextLines text = TextLines.keepingCase(file);
                JsonParser json = LENIENT.createParser(text.characters())) {
            for (JsonToken token = json.nextToken();
                    token != null && numbers.size() < LONGEST_STRING;
                    token = json.nextToken()) {
                if (token.isNumeric()
                        && json.getParsingContext().inObject()
                        && json.getParsingContext().getParent().inRoot()) {
                    numbers.put(json.currentName(), json.getNumberValue());
                }
            }
        } catch (IOException e) {
            throw file.refusal(Message.of("regions.json"));
        }
        return numbers;
    }

    private void handOver(@Nullable Object value) {
        isStopped = isStopped
                || !JsonShapes.gridsIn(value).stream()
                        .filter(found -> found.isLikely() || !isInParts)
                        .allMatch(found -> wantsMore.test(found.grid().toEntry(Marks.NONE, file::refusal)));
    }
}
