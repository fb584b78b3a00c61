package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Converts and checks the values that the JSON files of saved games, scores and settings share, such as dates and
 * squares. A value that makes no sense throws an {@link IllegalArgumentException}, which {@link JsonFile} takes to mean
 * that the file is damaged.
 */
final class StoredFields {
    private StoredFields() {}

    /**
     * Refuses a record with a field that the file lacks. Numbers and flags are boxed, or a missing one would pass for
     * 0.
     */
    static void requireAll(Object... fields) {
        Stream.of(fields).forEach(Objects::requireNonNull);
    }

    static GameKind kind(String code, GameKinds kinds) {
        return kinds.withCode(code).orElseThrow(() -> new IllegalArgumentException("There is no game " + code));
    }

    static <T> T withCode(String code, List<T> values, Function<T, String> codeOf) {
        return values.stream()
                .filter(value -> codeOf.apply(value).equals(code))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no " + code));
    }

    static Level level(String code) {
        return withCode(code, List.of(Level.values()), Levels::code);
    }

    static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static Duration time(Duration time) {
        if (time.isNegative() || time.toSeconds() > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(time + " is out of range");
        }
        return time;
    }

    /** No game has a side outside this range. The check keeps a damaged number from filling the memory. */
    static Dimensions dimensions(int rows, int cols) {
        return new Dimensions(inRange(rows, 3, 26), inRange(cols, 3, 26));
    }

    static int inRange(int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(value + " is out of range");
        }
        return value;
    }

    /** Each square as {@code [row, col]}. */
    static List<List<Integer>> pairs(List<Square> squares) {
        return squares.stream()
                .map(square -> List.of(square.row(), square.col()))
                .toList();
    }

    static List<Square> squares(List<List<Integer>> pairs) {
        return pairs.stream().map(StoredFields::square).toList();
    }

    private static Square square(List<Integer> pair) {
        if (pair.size() != 2 || pair.contains(null)) {
            throw new IllegalArgumentException(pair + " is no square");
        }
        return new Square(pair.get(0), pair.get(1));
    }
}
