package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.board.Square;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is kept with a game but changes nothing in it.
 *
 * @param crosses the squares that the player has crossed out, which costs nothing
 * @param hintedAfter the numbers of moves after which a hint was paid for, on the way to the current position
 */
public record Notes(Set<Square> crosses, Set<Integer> hintedAfter) {
    public static final Notes NONE = new Notes(Set.of(), Set.of());

    public Notes {
        crosses = Set.copyOf(crosses);
        hintedAfter = Set.copyOf(hintedAfter);
    }

    /** Crosses the square out, or rubs its cross out. */
    public Notes toggling(Square square) {
        Set<Square> changed = new HashSet<>(crosses);
        if (!changed.remove(square)) {
            changed.add(square);
        }
        return new Notes(changed, hintedAfter);
    }

    public Notes withHintAfter(int moves) {
        return new Notes(
                crosses, Stream.concat(hintedAfter.stream(), Stream.of(moves)).collect(Collectors.toSet()));
    }

    /** Forgets the hints for positions that have been undone, because other moves may take their place. */
    Notes upTo(int moves) {
        return new Notes(
                crosses, hintedAfter.stream().filter(count -> count <= moves).collect(Collectors.toSet()));
    }
}
