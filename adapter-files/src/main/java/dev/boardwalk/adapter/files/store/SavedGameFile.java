package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.Notes;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The unfinished games in {@code games.json}, each as its start and its moves. Loading replays them, which proves them legal. */
public final class SavedGameFile extends JsonFile<List<SavedGame>, SavedGameFile.Content> implements SavedGameStore {
    /** Format 2 adds each game's notes. */
    private static final int FORMAT = 2;

    private static final int MOST_PENALTIES = 1_000_000_000;

    private final GameKinds kinds;
    private final List<GameFormat<?>> formats;

    /** Copying a list refuses one that is missing from the file, or has a null in it. */
    record Content(int format, List<Entry> games) {
        Content {
            games = List.copyOf(games);
        }
    }

    record Entry(
            String game,
            int rows,
            int cols,
            List<List<Integer>> given,
            List<List<Integer>> blocked,
            List<List<Integer>> moves,
            Integer undone,
            Integer hints,
            @Nullable List<List<Integer>> crosses,
            @Nullable List<Integer> hintedAfter) {
        Entry {
            StoredFields.requireAll(undone, hints);
            given = List.copyOf(given);
            blocked = List.copyOf(blocked);
            moves = List.copyOf(moves);
            crosses = crosses == null ? null : List.copyOf(crosses);
            hintedAfter = hintedAfter == null ? null : List.copyOf(hintedAfter);
        }
    }

    @Inject
    public SavedGameFile(StoreFolder folder, GameKinds kinds, List<GameFormat<?>> formats) {
        super(folder.path().resolve("games.json"), FORMAT, Content.class);
        this.kinds = kinds;
        this.formats = formats;
    }

    @Override
    List<SavedGame> initialValue() {
        return List.of();
    }

    @Override
    List<SavedGame> toValue(Content content) {
        return content.games().stream().map(this::replay).toList();
    }

    private SavedGame replay(Entry entry) {
        GameKind kind = StoredFields.kind(entry.game(), kinds);
        GameFormat.Start start = new GameFormat.Start(
                StoredFields.dimensions(entry.rows(), entry.cols()),
                StoredFields.squares(entry.given()),
                StoredFields.squares(entry.blocked()));
        if (formats.stream().noneMatch(format -> format.handles().equals(kind.gameClass()))) {
            throw new IllegalArgumentException("A game of " + kind.code() + " is never saved");
        }
        Game game = Plugin.find(formats, kind.gameClass())
                .restore(
                        start,
                        StoredFields.inRange(entry.undone(), 0, MOST_PENALTIES),
                        StoredFields.inRange(entry.hints(), 0, MOST_PENALTIES));
        for (Square move : StoredFields.squares(entry.moves())) {
            game = game.place(move);
        }
        List<Square> crosses = StoredFields.squares(Objects.requireNonNullElse(entry.crosses(), List.of()));
        if (!crosses.stream().allMatch(game.dimensions()::contains)) {
            throw new IllegalArgumentException("A cross is off the board");
        }
        return new SavedGame(
                kind,
                game,
                new Notes(Set.copyOf(crosses), Set.copyOf(Objects.requireNonNullElse(entry.hintedAfter(), List.of()))));
    }

    @Override
    Content toContent(List<SavedGame> games) {
        return new Content(
                FORMAT,
                games.stream()
                        .map(saved -> entry(Plugin.find(formats, saved.kind().gameClass()), saved))
                        .toList());
    }

    private static <G extends Game> Entry entry(GameFormat<G> format, SavedGame saved) {
        G game = format.handles().cast(saved.game());
        GameFormat.Start start = format.startOf(game);
        return new Entry(
                saved.kind().code(),
                start.dimensions().rows(),
                start.dimensions().cols(),
                StoredFields.pairs(start.given()),
                StoredFields.pairs(start.blocked()),
                StoredFields.pairs(game.moves()),
                game.score().stepsUndone(),
                game.score().hints(),
                StoredFields.pairs(saved.notes().crosses().stream()
                        .sorted(Comparator.comparingInt(game.dimensions()::indexOf))
                        .toList()),
                saved.notes().hintedAfter().stream().sorted().toList());
    }
}
