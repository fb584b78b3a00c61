package dev.boardwalk.domain.knight.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lists the choices of moves for one square, in the square-by-square sweep by which {@link TourCount} counts knight's
 * tours. Each unvisited square that is a move from a visited one has a numbered <em>slot</em>, and a <em>pattern</em>
 * says how many moves those squares have. A step is read backwards: given a pattern after the step, it says which
 * choices can have led there.
 *
 * <p>A pattern is a number in base 3. Digit i is the number of moves that the square in slot i has so far, and the
 * digit above all the slots is the number of <em>free ends</em> that are used, which are the ends of the tour whose
 * square is not given. With six slots, 1000012 means that slot 0 has two moves, slot 1 has one, and one free end is
 * used.
 */
final class SweepStep {
    private static final int TABLE_DIGITS = 8;
    private static final int TABLE_SIZE = 6561;
    /**
     * For each number of eight digits in base 3, the same digits with two bits each. This saves a division for each
     * digit.
     */
    private static final char[] DIGITS = new char[TABLE_SIZE];

    static {
        for (int value = 1; value < TABLE_SIZE; value++) {
            DIGITS[value] = (char) (DIGITS[value / 3] << 2 | value % 3);
        }
    }

    private final SweptSquare square;
    private final int slots;

    /** Whether the tour is a path with two ends, rather than a loop. */
    private final boolean hasEnds;

    private final int endsPlaceValue;
    private final int[] laterShifts;
    /**
     * The choices, by a key made from the pattern after the step. The key has two bits for the digit of each later
     * neighbour, and above those one bit that says whether a free end is used.
     */
    private final MoveChoice[][] choices;

    /** Equal choices share one object, and with it one table of changes. */
    private final Map<ChoiceKey, MoveChoice> distinctChoices = new HashMap<>();

    private record ChoiceKey(int patternDelta, int targets, List<MoveChoice.Connection> connections) {}

    SweepStep(SweptSquare square, int slots, boolean hasEnds) {
        this.hasEnds = hasEnds;
        this.square = square;
        this.slots = slots;
        endsPlaceValue = placeValue(slots);
        laterShifts = square.later().stream()
                .mapToInt(neighbour -> 2 * neighbour.slot())
                .toArray();
        choices = new MoveChoice[2 << (2 * laterShifts.length)][];
        Arrays.setAll(choices, this::choicesFor);
    }

    /** The number that one move in this slot adds to a pattern. */
    static int placeValue(int slot) {
        return (int) Math.pow(3, slot);
    }

    /** One bit for each digit of a pattern that this step can change. */
    int changedDigits() {
        int digits = square.own().mostMoves() > 0 ? 1 << square.own().slot() : 0;
        for (SweptSquare.FrontierSquare neighbour : square.later()) {
            digits |= 1 << neighbour.slot();
        }
        return square.ending() == SweptSquare.Ending.MAY ? digits | 1 << slots : digits;
    }

    /** The number of ways to pair a pattern's loose ends, if up to two of them may lead to the ends of the tour. */
    int mostPairings(int pattern) {
        int looseEnds = Long.bitCount(PairingCode.looseEnds(pattern, slots));
        int pairings = hasEnds && looseEnds % 2 == 0 ? Math.max(1, looseEnds / 2) : 1;
        for (int partners = looseEnds - 1 | 1; partners > 1; partners -= 2) {
            pairings *= partners;
        }
        return pairings;
    }

    /** Returns the choices that can have led to a pattern. */
    MoveChoice[] choicesInto(int pattern) {
        int digits = DIGITS[pattern % TABLE_SIZE] | DIGITS[pattern / TABLE_SIZE % TABLE_SIZE] << (2 * TABLE_DIGITS);
        int key = pattern >= endsPlaceValue ? 1 : 0;
        for (int i = laterShifts.length - 1; i >= 0; i--) {
            key = key << 2 | (digits >>> laterShifts[i] & 3);
        }
        return choices[key];
    }

    private MoveChoice[] choicesFor(int key) {
        boolean endUsed = key >> (2 * laterShifts.length) != 0;
        List<MoveChoice> found = new ArrayList<>();
        for (int targets = 0; targets < 1 << laterShifts.length; targets++) {
            if (square.ending() != SweptSquare.Ending.MUST) {
                choice(key, targets, /* endsHere= */ false).ifPresent(found::add);
            }
            if (square.ending() == SweptSquare.Ending.MUST || (square.ending() == SweptSquare.Ending.MAY && endUsed)) {
                choice(key, targets, /* endsHere= */ true).ifPresent(found::add);
            }
        }
        return found.toArray(new MoveChoice[0]);
    }

    /**
     * Makes the choice that moves to the later neighbours whose bits are set in {@code targets}. Returns nothing if the
     * square or a neighbour would have had an impossible number of moves before the step.
     */
    private Optional<MoveChoice> choice(int key, int targets, boolean endsHere) {
        int had = (endsHere ? 1 : 2) - Integer.bitCount(targets);
        if (had < 0 || had > square.own().mostMoves()) {
            return Optional.empty();
        }
        int patternDelta = (endsHere && square.ending() == SweptSquare.Ending.MAY ? endsPlaceValue : 0)
                - had * placeValue(square.own().slot());
        List<MoveChoice.Connection> connections = new ArrayList<>();
        if (had == 1) {
            connections.add(new MoveChoice.Connection(square.own().slot(), /* loose= */ true));
        }
        for (int i = 0; i < laterShifts.length; i++) {
            SweptSquare.FrontierSquare neighbour = square.later().get(i);
            int added = targets >> i & 1;
            int movesBefore = (key >> (2 * i) & 3) - added;
            if (movesBefore < 0 || movesBefore > neighbour.mostMoves()) {
                return Optional.empty();
            }
            if (added == 1) {
                patternDelta += placeValue(neighbour.slot());
                connections.add(new MoveChoice.Connection(neighbour.slot(), movesBefore == 1));
            }
        }
        ChoiceKey choice = new ChoiceKey(patternDelta, targets, connections);
        return Optional.of(distinctChoices.computeIfAbsent(
                choice, any -> new MoveChoice(choice.patternDelta(), targets, connections)));
    }
}
