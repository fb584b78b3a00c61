package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A puzzle that is solved as with a pencil: any queen or cross can be put down or rubbed out at no cost, and queens that
 * clash stop nothing. It is immutable, so each change returns a new position.
 *
 * @param marks the squares that are not empty. Given queens are not among them
 * @param earlier the marks before each change that can be undone, the latest last
 * @param undone the marks after each change that can be redone, the next last
 */
public record FreePlay(
        PuzzleBoard board, Map<Square, Mark> marks, List<Map<Square, Mark>> earlier, List<Map<Square, Mark>> undone) {
    private static final int MOST_UNDOS = 1000;

    public FreePlay {
        marks = Map.copyOf(marks);
        earlier = List.copyOf(earlier);
        undone = List.copyOf(undone);
    }

    public static FreePlay start(PuzzleBoard board) {
        return new FreePlay(board, Map.of(), List.of(), List.of());
    }

    /** A puzzle with these marks and nothing to undo. Marks that the board does not allow are refused. */
    public static FreePlay resume(PuzzleBoard board, List<Square> queens, List<Square> crosses) {
        FreePlay play = start(board).mark(queens, Mark.QUEEN).mark(crosses, Mark.CROSS);
        if (play.marks.size() != queens.size() + crosses.size()) {
            throw new IllegalArgumentException("The marks do not fit the board");
        }
        return new FreePlay(board, play.marks, List.of(), List.of());
    }

    public Mark markAt(Square square) {
        return marks.getOrDefault(square, Mark.EMPTY);
    }

    /** The squares on which the player has put a queen, or a cross, in reading order. */
    public List<Square> squaresWith(Mark mark) {
        return marks.keySet().stream()
                .filter(square -> markAt(square) == mark)
                .sorted(Comparator.comparingInt(board.dimensions()::indexOf))
                .toList();
    }

    /** All the queens on the board: first the given ones, and then the player's. */
    public List<Square> queens() {
        return Stream.concat(board.given().stream(), squaresWith(Mark.QUEEN).stream())
                .toList();
    }

    public boolean canMark(Square square) {
        return board.dimensions().contains(square)
                && !board.given().contains(square)
                && !board.blocked().contains(square);
    }

    /** Puts one mark on all of these squares, as a single step. Given and blocked squares stay as they are. */
    public FreePlay mark(Collection<Square> squares, Mark mark) {
        Map<Square, Mark> changed = new HashMap<>(marks);
        squares.stream().filter(this::canMark).forEach(square -> changed.put(square, mark));
        changed.values().removeIf(Mark.EMPTY::equals);
        if (changed.equals(marks)) {
            return this;
        }
        return new FreePlay(
                board,
                changed,
                append(earlier.subList(earlier.size() < MOST_UNDOS ? 0 : 1, earlier.size()), marks),
                List.of());
    }

    /** Puts the mark on the square, or rubs it out if it is there already. */
    public FreePlay toggle(Square square, Mark mark) {
        return mark(List.of(square), markAt(square) == mark ? Mark.EMPTY : mark);
    }

    /** Goes from empty to a cross, to a queen, and to empty again. An automatic cross counts as the player's own. */
    public FreePlay cycle(Square square, boolean automaticCrosses) {
        Mark next = switch (markAt(square)) {
            case EMPTY -> automaticCrosses && attacked().contains(square) ? Mark.QUEEN : Mark.CROSS;
            case CROSS -> Mark.QUEEN;
            case QUEEN -> Mark.EMPTY;
        };
        return mark(List.of(square), next);
    }

    /** Crosses out a run of squares, or rubs out its crosses if it begins on one. Queens are left alone. */
    public FreePlay crossRun(List<Square> run) {
        return mark(
                run.stream().filter(square -> markAt(square) != Mark.QUEEN).toList(),
                markAt(run.get(0)) == Mark.CROSS ? Mark.EMPTY : Mark.CROSS);
    }

    public FreePlay clear() {
        return mark(marks.keySet(), Mark.EMPTY);
    }

    /** Takes back the latest change, if there is one. */
    public FreePlay undo() {
        int last = earlier.size() - 1;
        return last < 0
                ? this
                : new FreePlay(board, earlier.get(last), earlier.subList(0, last), append(undone, marks));
    }

    /** Makes the change that was last undone again, if there is one. */
    public FreePlay redo() {
        int last = undone.size() - 1;
        return last < 0 ? this : new FreePlay(board, undone.get(last), append(earlier, marks), undone.subList(0, last));
    }

    /** The squares that some queen attacks, which are where automatic crosses go. */
    public Set<Square> attacked() {
        List<Square> queens = queens();
        return IntStream.range(0, board.size() * board.size())
                .mapToObj(board.dimensions()::squareAt)
                .filter(square -> queens.stream().anyMatch(queen -> board.attacks(queen, square)))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Every pair of queens that attack each other. */
    public List<Clash> clashes() {
        List<Square> queens = queens();
        return IntStream.range(0, queens.size())
                .boxed()
                .flatMap(i -> Clash.with(queens.get(i), queens.subList(0, i), board).stream())
                .toList();
    }

    public boolean isSolved() {
        return queens().size() == board.size() && clashes().isEmpty();
    }

    private static <T> List<T> append(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
