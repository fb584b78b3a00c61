package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionGame;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Shows a region puzzle as text: its regions, its queens, and the queens that clash. */
public final class RegionsPrinter implements GamePrinter<RegionGame> {
    @Override
    public Class<RegionGame> handles() {
        return RegionGame.class;
    }

    @Override
    public Message goal(RegionGame game) {
        return Message.of("cli.play.regions", PuzzleKind.REGIONS.rules(), RegionIds.of(game.board()));
    }

    @Override
    public Map<Square, BoardPainter.Mark> marks(RegionGame game) {
        Map<Square, BoardPainter.Mark> marks = new HashMap<>();
        game.moves().forEach(queen -> marks.put(queen, BoardPainter.Mark.QUEEN));
        game.clashes()
                .forEach(clash -> marks.putAll(
                        Map.of(clash.first(), BoardPainter.Mark.ATTACKER, clash.second(), BoardPainter.Mark.ATTACKED)));
        return marks;
    }

    @Override
    public Optional<RegionBoard> regions(RegionGame game) {
        return Optional.of(game.board());
    }
}
