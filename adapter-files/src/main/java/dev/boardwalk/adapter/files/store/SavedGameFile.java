package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensProblem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Games in progress, each as its start and its moves. Loading replays them, which proves them legal. */
public final class SavedGameFile extends JsonFile<List<SavedGame>> implements SavedGameStore {
    private static final int FORMAT = 1;
    private static final int MOST_COUNTED = 1_000_000_000;

    public SavedGameFile(Path folder) {
        super(folder.resolve("games.json"), FORMAT);
    }

    @Override
    public List<SavedGame> fresh() {
        return List.of();
    }

    @Override
    public List<SavedGame> read(Fields file) {
        return file.objects("games").stream()
                .map(game -> new SavedGame(game.kind(), replay(game)))
                .toList();
    }

    private static Game replay(Fields fields) {
        Dimensions board = fields.board();
        List<Square> given = fields.squares("given");
        int undone = (int) fields.number("undone", 0, MOST_COUNTED);
        int hints = (int) fields.number("hints", 0, MOST_COUNTED);
        boolean knight = fields.kind() == GameKind.KNIGHT;
        if (knight ? given.size() != 1 || !board.contains(given.get(0)) : board.rows() != board.cols()) {
            throw new IllegalArgumentException("No game starts like this");
        }
        Game game = knight
                ? new KnightGame(Board.rectangle(board), given.get(0), List.of(), undone, hints)
                : new QueensGame(
                        new QueensProblem(board.rows(), given, fields.squares("blocked")), List.of(), undone, hints);
        for (Square move : fields.squares("moves")) {
            game = game.place(move);
        }
        return game;
    }

    @Override
    public Map<String, Object> write(List<SavedGame> games) {
        return Fields.of("games", games.stream().map(SavedGameFile::write).toList());
    }

    private static Map<String, Object> write(SavedGame saved) {
        Game game = saved.game();
        return Fields.of(
                "game", saved.kind().code(),
                "rows", game.dimensions().rows(),
                "cols", game.dimensions().cols(),
                "given",
                        Fields.pairs(
                                game instanceof QueensGame queens
                                        ? queens.problem().given()
                                        : List.of(((KnightGame) game).start())),
                "blocked",
                        Fields.pairs(
                                game instanceof QueensGame queens
                                        ? queens.problem().blocked()
                                        : List.of()),
                "moves", Fields.pairs(game.moves()),
                "undone", game.score().stepsUndone(),
                "hints", game.score().hints());
    }
}
