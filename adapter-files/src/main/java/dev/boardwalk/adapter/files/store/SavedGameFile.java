package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Points;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the unfinished games that are played for points in {@code games.json}, each as its starting board and its
 * moves. Loading replays the moves, which proves them legal. {@link JsonFile} reads and writes the file, and the
 * records below mirror the JSON.
 */
public final class SavedGameFile extends JsonFile<List<Match>, SavedGameFile.Content> implements SavedGameStore {
    /** Format 2 adds each game's crosses and paid hints. */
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

    /**
     * One game, in which each square is {@code [row, col]}.
     *
     * @param undone how many moves were taken back, which costs points, as {@code hints} do
     * @param crosses the squares that the player has crossed out
     * @param hintedAfter the numbers of moves after which a hint was paid for
     */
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
        super(folder.games(), FORMAT, Content.class);
        this.kinds = kinds;
        this.formats = formats;
    }

    @Override
    List<Match> initialValue() {
        return List.of();
    }

    @Override
    List<Match> toValue(Content content) {
        return content.games().stream().map(this::replay).toList();
    }

    private Match replay(Entry entry) {
        GameKind kind = StoredFields.kind(entry.game(), kinds);
        GameFormat<?> format = formats.stream()
                .filter(known -> known.handles().equals(kind.boardClass()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("A game of " + kind.code() + " is never saved"));
        Game game = Game.start(format.board(
                StoredFields.dimensions(entry.rows(), entry.cols()),
                StoredFields.squares(entry.given()),
                StoredFields.squares(entry.blocked())));
        for (Square cross : StoredFields.squares(Objects.requireNonNullElse(entry.crosses(), List.of()))) {
            if (!game.dimensions().contains(cross)) {
                throw new IllegalArgumentException("A cross is off the board");
            }
            game = game.withNote(cross);
        }
        for (Square move : StoredFields.squares(entry.moves())) {
            game = game.place(move);
        }
        return Match.of(
                kind,
                game,
                new Points(
                        StoredFields.inRange(entry.undone(), 0, MOST_PENALTIES),
                        StoredFields.inRange(entry.hints(), 0, MOST_PENALTIES),
                        Set.copyOf(Objects.requireNonNullElse(entry.hintedAfter(), List.of()))));
    }

    @Override
    Content toContent(List<Match> games) {
        return new Content(FORMAT, games.stream().map(SavedGameFile::entry).toList());
    }

    private static Entry entry(Match match) {
        Game game = match.game();
        // A cross under a piece comes back when that move is undone, so it is stored too.
        List<Square> crosses = game.undo(game.history().size()).marks().crosses();
        return new Entry(
                match.kind().code(),
                game.dimensions().rows(),
                game.dimensions().cols(),
                StoredFields.pairs(game.board().given()),
                StoredFields.pairs(game.board().blocked()),
                StoredFields.pairs(game.marks().pieces()),
                match.points().stepsUndone(),
                match.points().hints(),
                StoredFields.pairs(crosses),
                match.points().hintedAfter().stream().sorted().toList());
    }
}
