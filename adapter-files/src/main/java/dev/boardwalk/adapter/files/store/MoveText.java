package dev.boardwalk.adapter.files.store;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Move;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a puzzle's moves as short strings and reads them back, so that {@link SavedPuzzleFile} can keep what can be
 * undone and redone. Each changed square is its row, its column, and its marks before and after. For example,
 * {@code 0,2:.x 0,3:.x} crosses out two empty squares, and {@code 1,1:xQ} turns a cross into a queen.
 */
final class MoveText {
    /** With this many in each list, a file of a hundred puzzles still has a size that can be loaded. */
    private static final int MOST_CHANGES = 5000;

    private static final String SYMBOLS = ".xQ";
    private static final List<Mark> MARKS = List.of(Mark.EMPTY, Mark.CROSS, Mark.PIECE);
    private static final Pattern CHANGE = Pattern.compile("(\\d\\d?),(\\d\\d?):([.xQ])([.xQ])");

    private MoveText() {}

    /**
     * Writes a string for each move. A list that is too long loses its start, because the moves at its end are the
     * first to be undone or redone.
     */
    static List<String> write(List<Move> moves) {
        int first = moves.size();
        int changes = 0;
        while (first > 0 && changes + moves.get(first - 1).changes().size() <= MOST_CHANGES) {
            changes += moves.get(--first).changes().size();
        }
        return moves.subList(first, moves.size()).stream()
                .map(move -> move.changes().stream().map(MoveText::write).collect(Collectors.joining(" ")))
                .toList();
    }

    private static String write(Move.Change change) {
        return change.square().row() + "," + change.square().col() + ":" + SYMBOLS.charAt(MARKS.indexOf(change.from()))
                + SYMBOLS.charAt(MARKS.indexOf(change.to()));
    }

    /** Text that is no move causes an {@link IllegalArgumentException}. */
    static List<Move> read(List<String> moves) {
        return moves.stream()
                .map(move -> new Move(
                        Stream.of(move.split(" ", -1)).map(MoveText::read).toList()))
                .toList();
    }

    private static Move.Change read(String text) {
        Matcher change = CHANGE.matcher(text);
        if (!change.matches()) {
            throw new IllegalArgumentException(text + " is no move");
        }
        return new Move.Change(
                new Square(Integer.parseInt(change.group(1)), Integer.parseInt(change.group(2))),
                MARKS.get(SYMBOLS.indexOf(change.group(3))),
                MARKS.get(SYMBOLS.indexOf(change.group(4))));
    }
}
