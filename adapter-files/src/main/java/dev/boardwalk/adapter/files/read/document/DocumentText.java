package dev.boardwalk.adapter.files.read.document;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Collects the text of a document, in the order of reading. A table's row becomes one line, such as {@code | 10 | 7 |   |}. But
 * many reports are one large table, with a program's whole output in a cell. Such cells keep their own lines.
 */
final class DocumentText {
    private static final int MOST_CHARACTERS = 8 << 20;

    private final InputFile file;

    /** The text outside all tables, and on top of it that of each cell that is open. */
    private final Deque<StringBuilder> open = new ArrayDeque<>(List.of(new StringBuilder()));

    private final Deque<List<String>> rows = new ArrayDeque<>();
    private long characters;
    private boolean hasPictures;

    DocumentText(InputFile file) {
        this.file = file;
    }

    void add(CharSequence words) {
        characters += words.length();
        requireFewerThan(MOST_CHARACTERS, characters);
        open.element().append(words);
    }

    /** Begins a new line, unless the text is at the start of one. */
    void startLine() {
        StringBuilder text = open.element();
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        text.setLength(end);
        if (end > 0 && text.charAt(end - 1) != '\n') {
            add("\n");
        }
    }

    /** Refuses a document with so much markup that its library would take minutes. */
    void requireFewerThan(int most, long marks) {
        if (marks >= most) {
            throw file.refusal(Message.of("file.document-too-complex"));
        }
    }

    void addPicture() {
        hasPictures = true;
    }

    void beginRow() {
        rows.push(new ArrayList<>());
    }

    void beginCell() {
        open.push(new StringBuilder());
    }

    void endCell() {
        rows.element().add(open.pop().toString().stripTrailing());
    }

    void endRow() {
        List<String> cells = rows.pop();
        startLine();
        boolean isOneLine = cells.size() > 1
                && cells.stream().noneMatch(cell -> cell.strip().contains("\n"));
        // The cells are padded alike, since a queen among blank cells is found by her distance from the left.
        add(
                isOneLine
                        ? cells.stream()
                                .map(cell -> "%-2s".formatted(cell.strip()))
                                .collect(Collectors.joining(" | ", "| ", " |\n"))
                        : String.join("\n", cells) + "\n");
    }

    Document document() {
        return new Document(open.element().toString(), hasPictures);
    }
}
