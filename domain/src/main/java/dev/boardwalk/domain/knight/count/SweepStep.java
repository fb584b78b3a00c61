package dev.boardwalk.domain.knight.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * What a turn does to patterns. A pattern says how many moves each slot has so far, as a digit in base 3, and above those
 * how many free ends of the tour have been used. Steps are read backwards, from a pattern to those that lead to it.
 */
final class SweepStep {
    private static final int TABLE_DIGITS = 8;
    private static final int TABLE_SIZE = 6561;
    /** Eight digits in base 3, rewritten with two bits each. */
    private static final char[] DIGITS = new char[TABLE_SIZE];

    static {
        for (int value = 1; value < TABLE_SIZE; value++) {
            DIGITS[value] = (char) (DIGITS[value / 3] << 2 | value % 3);
        }
    }

    private final SweepTurn turn;
    private final int endsUnit;
    private final int[] laterShifts;
    /** By whether a free end has been used, and the later squares' digits. */
    private final Choice[][] choices;

    SweepStep(SweepTurn turn, int slots) {
        this.turn = turn;
        endsUnit = unit(slots);
        laterShifts = turn.later().stream().mapToInt(place -> 2 * place.slot()).toArray();
        choices = new Choice[2 << (2 * laterShifts.length)][];
        Arrays.setAll(choices, this::choicesFor);
    }

    /** What one move in a slot adds to a pattern. */
    static int unit(int slot) {
        return (int) Math.pow(3, slot);
    }

    /** The choices that can have led to a pattern. */
    Choice[] choicesInto(int pattern) {
        int digits = DIGITS[pattern % TABLE_SIZE] | DIGITS[pattern / TABLE_SIZE % TABLE_SIZE] << (2 * TABLE_DIGITS);
        int key = pattern >= endsUnit ? 1 : 0;
        for (int i = laterShifts.length - 1; i >= 0; i--) {
            key = key << 2 | (digits >>> laterShifts[i] & 3);
        }
        return choices[key];
    }

    /** The patterns that lead to any of these. */
    BitSet before(BitSet patterns) {
        BitSet earlier = new BitSet();
        for (int pattern = patterns.nextSetBit(0); pattern >= 0; pattern = patterns.nextSetBit(pattern + 1)) {
            for (Choice choice : choicesInto(pattern)) {
                earlier.set(pattern - choice.shift());
            }
        }
        return earlier;
    }

    private Choice[] choicesFor(int key) {
        boolean endUsed = key >> (2 * laterShifts.length) != 0;
        List<Choice> found = new ArrayList<>();
        for (int targets = 0; targets < 1 << laterShifts.length; targets++) {
            if (turn.ending() != SweepTurn.Ending.MUST) {
                choice(key, targets, false).ifPresent(found::add);
            }
            if (turn.ending() == SweepTurn.Ending.MUST || (turn.ending() == SweepTurn.Ending.MAY && endUsed)) {
                choice(key, targets, true).ifPresent(found::add);
            }
        }
        return found.toArray(new Choice[0]);
    }

    private Optional<Choice> choice(int key, int targets, boolean endsHere) {
        int had = (endsHere ? 1 : 2) - Integer.bitCount(targets);
        if (had < 0 || had > turn.own().mostMoves()) {
            return Optional.empty();
        }
        int shift = (endsHere && turn.ending() == SweepTurn.Ending.MAY ? endsUnit : 0)
                - had * unit(turn.own().slot());
        List<Choice.Arm> arms = new ArrayList<>();
        if (had == 1) {
            arms.add(new Choice.Arm(turn.own().slot(), true));
        }
        for (int i = 0; i < laterShifts.length; i++) {
            SweepTurn.Place place = turn.later().get(i);
            int added = targets >> i & 1;
            int movesBefore = (key >> (2 * i) & 3) - added;
            if (movesBefore < 0 || movesBefore > place.mostMoves()) {
                return Optional.empty();
            }
            if (added == 1) {
                shift += unit(place.slot());
                arms.add(new Choice.Arm(place.slot(), movesBefore == 1));
            }
        }
        return Optional.of(new Choice(shift, arms));
    }
}
