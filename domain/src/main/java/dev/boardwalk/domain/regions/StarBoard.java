package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.deduction.Attack;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.Unit;
import java.util.List;

/** The rules of the region puzzle, which a finished board shares with one that is still being made. */
public interface StarBoard extends PuzzleBoard {
    /** The number of queens in each row, column and region. Players call them stars. */
    int stars();

    @Override
    default int queensNeeded(Unit unit) {
        return stars();
    }

    @Override
    default List<Attack> attacks() {
        return Attack.TOUCHING;
    }

    @Override
    default List<Rule> hardestRuleByLevel() {
        return RegionBoard.hardestRules(stars());
    }
}
