package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.PuzzlePainter;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Game;
import jakarta.inject.Inject;

/** Shows the queens game or any puzzle as text, with the queens that clash marked. */
public final class PuzzlePrinter implements GamePrinter<PuzzleBoard> {

    private final PuzzleTypes types;

    @Inject
    public PuzzlePrinter(PuzzleTypes types) {
        this.types = types;
    }

    @Override
    public Class<PuzzleBoard> handles() {
        return PuzzleBoard.class;
    }

    @Override
    public Message goal(Game game) {
        PuzzleBoard board = handles().cast(game.board());
        PuzzleType type = types.of(board);
        return type.text("goal", type.rules(), type.idOf(board), board.piecesNeeded());
    }

    @Override
    public void paint(Game game, Output out, SquareNotation notation, Streams streams) {
        new PuzzlePainter(out, notation, streams)
                .paintWithAxes(handles().cast(game.board()), game.pieces(), game.clashes());
    }
}
