package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Attack;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A region board that is being painted. Unlike a {@link RegionBoard}, it may have fewer regions than rows, and each region keeps the letter that it was painted with.
 *
 * @param regions each square's region in reading order, from 0 to N - 1, or {@code NO_REGION} if it is blocked
 */
public record RegionDraft(int size, List<Integer> regions) implements PuzzleBoard {
    /** A board that is all one region. */
    public static RegionDraft blank(int size) {
        return new RegionDraft(size, Collections.nCopies(size * size, 0));
    }

    public RegionDraft painted(Square square, int region) {
        List<Integer> changed = new ArrayList<>(regions);
        changed.set(square.row() * size + square.col(), region);
        return new RegionDraft(size, List.copyOf(changed));
    }

    /** The letters of the regions that have no square yet. */
    public List<String> missingLetters() {
        return IntStream.range(0, size)
                .filter(region -> !regions.contains(region))
                .mapToObj(RegionBoard::letter)
                .toList();
    }

    /** The board under the rules of a type of puzzle, once every region has a square. */
    public Optional<PuzzleBoard> finished(PuzzleType type) {
        return missingLetters().isEmpty()
                ? Optional.of(type.withOwnRules(new RegionBoard(size, regions)))
                : Optional.empty();
    }

    @Override
    public List<Attack> attacks() {
        return Attack.TOUCHING;
    }

    /** A draft is only drawn, and never graded. */
    @Override
    public List<Rule> hardestRuleByLevel() {
        return List.of();
    }
}
