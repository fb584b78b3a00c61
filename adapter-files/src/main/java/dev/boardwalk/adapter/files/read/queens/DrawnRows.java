package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import java.util.List;
import java.util.Optional;

/** One way to draw the rows of a board. */
interface DrawnRows {
    /**
     * One row of a drawing.
     *
     * @param queens the columns of its queens
     * @param badSymbol a symbol in it that is neither a queen nor an empty square
     */
    record Row(int length, List<Integer> queens, Optional<String> badSymbol) {
        /** Whether all its squares look the same, as those of a border do. */
        boolean isUniform() {
            return badSymbol.isEmpty() && (queens.isEmpty() || (queens.size() == length && length > 1));
        }
    }

    int size();

    /** The symbol of a queen. */
    String queen();

    /** Another symbol that also stands once in each row, and could be the queen just as well. */
    default Optional<String> rival() {
        return Optional.empty();
    }

    /** The rows that a line holds. A line that is nearly a row gives one of the wrong length, or with a bad symbol. */
    List<Row> in(AnswerLine line);
}
