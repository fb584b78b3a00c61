package dev.boardwalk.adapter.files.store;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object from a stored file. A field that is missing or makes no sense throws an {@link IllegalArgumentException}. */
record Fields(Map<?, ?> values) {
    private static final int LONGEST_SIDE = 26;

    static Fields parse(byte[] file) {
        try {
            return new Fields(as(Map.class, JSON.std.anyFrom(file)));
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** An object to write, from keys and values in turn. */
    static Map<String, Object> of(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    static List<List<Integer>> pairs(List<Square> squares) {
        return squares.stream()
                .map(square -> List.of(square.row(), square.col()))
                .toList();
    }

    private static <T> T as(Class<T> type, @Nullable Object value) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException("Expected a " + type.getSimpleName() + ", not " + value);
        }
        return type.cast(value);
    }

    long number(String key, long min, long max) {
        Object value = values.get(key);
        long number = value instanceof Integer small ? small : as(Long.class, value);
        if (number < min || number > max) {
            throw new IllegalArgumentException(key + " is out of range");
        }
        return number;
    }

    boolean flag(String key) {
        return as(Boolean.class, values.get(key));
    }

    String text(String key) {
        return as(String.class, values.get(key));
    }

    /** The choice whose name the field holds. */
    <T> T choice(String key, List<T> choices, Function<T, String> name) {
        return choices.stream()
                .filter(choice -> name.apply(choice).equals(text(key)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Unknown " + key));
    }

    GameKind kind(GameKinds kinds) {
        return choice("game", kinds.all(), GameKind::code);
    }

    Dimensions board() {
        return new Dimensions((int) number("rows", 3, LONGEST_SIDE), (int) number("cols", 3, LONGEST_SIDE));
    }

    List<Fields> objects(String key) {
        List<?> list = as(List.class, values.get(key));
        return list.stream().map(item -> new Fields(as(Map.class, item))).toList();
    }

    List<Square> squares(String key) {
        List<?> list = as(List.class, values.get(key));
        return list.stream().map(Fields::square).toList();
    }

    private static Square square(@Nullable Object item) {
        List<?> pair = as(List.class, item);
        if (pair.size() != 2) {
            throw new IllegalArgumentException(pair + " is no square");
        }
        return new Square(as(Integer.class, pair.get(0)), as(Integer.class, pair.get(1)));
    }
}
