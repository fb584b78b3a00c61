package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Any game or puzzle as far as it has been played: the position, the moves that led to it, and the verdict on it. It is
 * immutable, so each move returns a new game. How the player is measured, and whether a clash stops play, is up to the
 * caller.
 *
 * @param history the moves that can be undone, the latest last
 * @param undone the moves that can be redone, the next last
 */
public record Game(GameBoard board, Marks marks, List<Move> history, List<Move> undone) {
    private static final int MOST_UNDOS = 1000;

    public Game {
        history = List.copyOf(history);
        undone = List.copyOf(undone);
    }

    public static Game start(GameBoard board) {
        return new Game(board, Marks.NONE, List.of(), List.of());
    }

    /** Takes up a saved game. Marks or moves that cannot have been made cause an {@link IllegalArgumentException}. */
    public static Game resume(GameBoard board, Marks marks, List<Move> history, List<Move> undone) {
        Game game = new Game(board, marks, history, undone);
        Stream<Square> everMarked = Stream.concat(
                marks.squares().stream(),
                Stream.concat(history.stream(), undone.stream())
                        .flatMap(move -> move.changes().stream())
                        .map(Move.Change::square));
        if (Set.copyOf(marks.squares()).size() < marks.squares().size()
                || !everMarked.distinct().allMatch(game::canMark)) {
            throw new IllegalArgumentException("The marks do not fit the board");
        }
        game.requireFit(history, Move::reversed);
        game.requireFit(undone, UnaryOperator.identity());
        return game;
    }

    /**
     * Plays moves from the end of their list, to prove that they fit. A map is used because a file may hold 100,000.
     */
    private void requireFit(List<Move> moves, UnaryOperator<Move> direction) {
        Map<Square, Mark> position = new HashMap<>();
        marks.squares().forEach(square -> position.put(square, marks.at(square)));
        for (int i = moves.size() - 1; i >= 0; i--) {
            for (Move.Change change : direction.apply(moves.get(i)).changes()) {
                if (Objects.requireNonNullElse(position.put(change.square(), change.to()), Mark.EMPTY)
                        != change.from()) {
                    throw new IllegalArgumentException(change + " does not fit the position");
                }
            }
        }
    }

    public Dimensions dimensions() {
        return board.dimensions();
    }

    /** All the pieces on the board: first the given ones, and then the player's. */
    public List<Square> pieces() {
        return append(board.given(), marks.pieces());
    }

    public boolean canMark(Square square) {
        return dimensions().contains(square)
                && !board.given().contains(square)
                && !board.blocked().contains(square);
    }

    /** Puts one mark on all of these squares, as a single move. Given and blocked squares stay as they are. */
    public Game mark(Collection<Square> squares, Mark mark) {
        return change(squares.stream().filter(this::canMark), square -> mark);
    }

    /** Makes, as a single move, the changes that led from one position on this board to another. */
    public Game withChanges(Marks from, Marks to) {
        return change(
                append(from.squares(), to.squares()).stream().filter(square -> from.at(square) != to.at(square)),
                to::at);
    }

    private Game change(Stream<Square> squares, Function<Square, Mark> newMark) {
        Move move = new Move(squares.distinct()
                .map(square -> new Move.Change(square, marks.at(square), newMark.apply(square)))
                .filter(change -> change.from() != change.to())
                .toList());
        if (move.changes().isEmpty()) {
            return this;
        }
        List<Move> kept = history.subList(history.size() < MOST_UNDOS ? 0 : 1, history.size());
        return new Game(board, marks.after(move), append(kept, List.of(move)), List.of());
    }

    /**
     * Puts the next piece down. If the game has stopped or the square cannot take it, that is an
     * {@link IllegalArgumentException}.
     */
    public Game place(Square square) {
        if (isStopped()
                || !canMark(square)
                || marks.at(square) == Mark.PIECE
                || (board.takesOnlyGoodMoves() && !goodMoves().contains(square))) {
            throw new IllegalArgumentException("No piece can be placed on " + square);
        }
        return mark(List.of(square), Mark.PIECE);
    }

    /**
     * Puts a cross on an empty square, or removes the cross that is there. This is not a move, so an undo leaves it
     * alone.
     */
    public Game withNote(Square square) {
        return switch (marks.at(square)) {
            case EMPTY -> new Game(board, mark(List.of(square), Mark.CROSS).marks, history, List.of());
            case CROSS -> new Game(board, mark(List.of(square), Mark.EMPTY).marks, history, List.of());
            case PIECE -> this;
        };
    }

    public boolean canUndo(long steps) {
        return steps >= 1 && steps <= history.size();
    }

    public Game undo(int steps) {
        Marks earlier = marks;
        List<Move> toRedo = new ArrayList<>(undone);
        for (int i = history.size() - 1; i >= history.size() - steps; i--) {
            earlier = earlier.after(history.get(i).reversed());
            toRedo.add(history.get(i));
        }
        return new Game(board, earlier, history.subList(0, history.size() - steps), toRedo);
    }

    /** Makes the move that was last undone again, if there is one. */
    public Game redo() {
        if (undone.isEmpty()) {
            return this;
        }
        Move move = undone.get(undone.size() - 1);
        return new Game(board, marks.after(move), append(history, List.of(move)), undone.subList(0, undone.size() - 1));
    }

    public List<Square> goodMoves() {
        return board.goodMoves(pieces());
    }

    public List<Clash> clashes() {
        return board.clashes(pieces());
    }

    public boolean isWon() {
        return pieces().size() == board.piecesNeeded() && clashes().isEmpty();
    }

    /** Whether the game is unfinished and has no good move left, although no rule is broken. */
    public boolean isDeadEnd() {
        return !isWon() && clashes().isEmpty() && goodMoves().isEmpty();
    }

    /** Whether a rule is broken, or no piece can be put down at all. */
    public boolean isStopped() {
        return !clashes().isEmpty() || (board.takesOnlyGoodMoves() && isDeadEnd());
    }

    private static <T> List<T> append(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
