package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A position: all that a player has put on a board. What stood there from the start is not a part of it.
 *
 * @param pieces in the order in which they were placed
 * @param crosses in reading order
 */
public record Marks(List<Square> pieces, List<Square> crosses) {
    public static final Marks NONE = new Marks(List.of(), List.of());

    public Marks {
        pieces = List.copyOf(pieces);
        crosses = sorted(crosses);
    }

    private static List<Square> sorted(List<Square> squares) {
        return squares.stream()
                .sorted(Comparator.comparingInt(Square::row).thenComparingInt(Square::col))
                .toList();
    }

    public Mark at(Square square) {
        if (pieces.contains(square)) {
            return Mark.PIECE;
        }
        return crosses.contains(square) ? Mark.CROSS : Mark.EMPTY;
    }

    /** The marked squares: first those of the pieces, and then those of the crosses. */
    public List<Square> squares() {
        return Stream.concat(pieces.stream(), crosses.stream()).toList();
    }

    /** The marks on the first so many of the {@link #squares}. */
    Marks first(int count) {
        return new Marks(
                pieces.subList(0, Math.min(count, pieces.size())),
                crosses.subList(0, Math.max(0, count - pieces.size())));
    }

    /** The same marks, without the order in which the pieces were placed. */
    public Marks inReadingOrder() {
        return new Marks(sorted(pieces), crosses);
    }

    public Marks withoutCrosses() {
        return new Marks(pieces, List.of());
    }

    /** The marks after a move. A move that was made in another position causes an {@link IllegalArgumentException}. */
    Marks after(Move move) {
        List<Square> newPieces = new ArrayList<>(pieces);
        List<Square> newCrosses = new ArrayList<>(crosses);
        for (Move.Change change : move.changes()) {
            Square square = change.square();
            Mark found = newPieces.remove(square) ? Mark.PIECE : newCrosses.remove(square) ? Mark.CROSS : Mark.EMPTY;
            if (found != change.from()) {
                throw new IllegalArgumentException(change + " does not fit the position");
            }
            if (change.to() != Mark.EMPTY) {
                (change.to() == Mark.PIECE ? newPieces : newCrosses).add(square);
            }
        }
        return new Marks(newPieces, newCrosses);
    }
}
