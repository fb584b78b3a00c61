package dev.boardwalk.domain.knight;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.domain.board.Dimensions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The tables of known answers among the test resources. */
public final class Reference {
    private Reference() {}

    /** The table's lines, each split at its tabs. */
    public static List<List<String>> rows(String name) {
        return lines(name).stream()
                .filter(line -> Character.isDigit(line.charAt(0)))
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    public static List<String> lines(String name) {
        try (InputStream table = Reference.class.getResourceAsStream("/reference/" + name)) {
            return new String(table.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The board that a row's first two fields name. */
    public static Dimensions board(List<String> row) {
        return new Dimensions(Integer.parseInt(row.get(0)), Integer.parseInt(row.get(1)));
    }
}
