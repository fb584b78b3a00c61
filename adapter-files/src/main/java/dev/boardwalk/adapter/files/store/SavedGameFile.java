package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Games in progress, each as its start and its moves. Loading replays them, which proves them legal. */
public final class SavedGameFile extends JsonFile<List<SavedGame>> implements SavedGameStore {
    private static final int FORMAT = 1;
    private static final int MOST_COUNTED = 1_000_000_000;

    private final GameKinds kinds;
    private final Set<GameFormat<?>> formats;

    public SavedGameFile(Path folder, GameKinds kinds, Set<GameFormat<?>> formats) {
        super(folder.resolve("games.json"), FORMAT);
        this.kinds = kinds;
        this.formats = formats;
    }

    @Override
    public List<SavedGame> fresh() {
        return List.of();
    }

    @Override
    public List<SavedGame> read(Fields file) {
        return file.objects("games").stream()
                .map(game -> new SavedGame(game.kind(kinds), replay(game)))
                .toList();
    }

    private Game replay(Fields fields) {
        Game game = Plugin.find(formats, fields.kind(kinds).gameClass())
                .restore(
                        new GameFormat.Start(fields.board(), fields.squares("given"), fields.squares("blocked")),
                        (int) fields.number("undone", 0, MOST_COUNTED),
                        (int) fields.number("hints", 0, MOST_COUNTED));
        for (Square move : fields.squares("moves")) {
            game = game.place(move);
        }
        return game;
    }

    @Override
    public Map<String, Object> write(List<SavedGame> games) {
        return Fields.of(
                "games",
                games.stream()
                        .map(saved -> write(Plugin.find(formats, saved.kind().gameClass()), saved))
                        .toList());
    }

    private static <G extends Game> Map<String, Object> write(GameFormat<G> format, SavedGame saved) {
        G game = format.handles().cast(saved.game());
        GameFormat.Start start = format.startOf(game);
        return Fields.of(
                "game",
                saved.kind().code(),
                "rows",
                game.dimensions().rows(),
                "cols",
                game.dimensions().cols(),
                "given",
                Fields.pairs(start.given()),
                "blocked",
                Fields.pairs(start.blocked()),
                "moves",
                Fields.pairs(game.moves()),
                "undone",
                game.score().stepsUndone(),
                "hints",
                game.score().hints());
    }
}
