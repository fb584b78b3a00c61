package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.port.in.SavedPuzzles;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps the latest hundred unfinished puzzles. What could be undone is not kept. */
public final class RecentPuzzles implements SavedPuzzles {
    private static final int MOST_PUZZLES = 100;

    private final SavedPuzzleStore store;

    @Inject
    public RecentPuzzles(SavedPuzzleStore store) {
        this.store = store;
    }

    @Override
    public List<PuzzleInPlay> load(Consumer<Message> warnings) {
        return store.load(warnings);
    }

    @Override
    public void save(PuzzleInPlay puzzle, Consumer<Message> warnings) {
        FreePlay play = puzzle.play();
        PuzzleInPlay marksOnly = puzzle.withPlay(
                FreePlay.resume(play.board(), play.squaresWith(Mark.QUEEN), play.squaresWith(Mark.CROSS)));
        store.update(
                saved -> Stream.concat(
                                Stream.of(marksOnly), without(puzzle.puzzle().id(), saved))
                        .limit(MOST_PUZZLES)
                        .toList(),
                warnings);
    }

    @Override
    public void forget(String id, Consumer<Message> warnings) {
        store.update(saved -> without(id, saved).toList(), warnings);
    }

    private static Stream<PuzzleInPlay> without(String id, List<PuzzleInPlay> saved) {
        return saved.stream().filter(other -> !other.puzzle().id().equals(id));
    }
}
