package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The penalties of a game that is played for points, by the rules of the classic eight queens game.
 *
 * @param hintedAfter the numbers of moves after which a hint was paid for, on the way to the current position
 */
public record Points(int stepsUndone, int hints, Set<Integer> hintedAfter) implements Measure {
    public static final Points AT_THE_START = new Points(0, 0, Set.of());

    public Points {
        hintedAfter = Set.copyOf(hintedAfter);
    }

    @Override
    public boolean stopsPlay() {
        return true;
    }

    /** The hints for positions that are undone are forgotten, because other moves may take their place. */
    @Override
    public Points afterUndoing(int steps, Game game) {
        return new Points(
                stepsUndone + steps,
                hints,
                hintedAfter.stream()
                        .filter(moves -> moves <= game.history().size())
                        .collect(Collectors.toSet()));
    }

    public Points afterAHint(Game game) {
        return new Points(
                stepsUndone,
                hints + 1,
                Stream.concat(hintedAfter.stream(), Stream.of(game.history().size()))
                        .collect(Collectors.toSet()));
    }

    /** A piece that clashes earns nothing. Only the last one can, because it stops play. */
    public Score scoreOf(Game game) {
        return new Score(game.marks().pieces().size() - (game.clashes().isEmpty() ? 0 : 1), stepsUndone, hints);
    }
}
