package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Opens the screen of any game or puzzle, new or resumed, for the menus. It gives the screen the {@link PlayMode} that
 * the match needs: for points, or against the clock.
 */
public final class GameOpener {

    private final ScreenHost host;
    private final Appearance appearance;
    private final CurrentSettings settings;
    private final PlayGame playGame;
    private final Progress progress;
    private final List<GameDisplay<?>> displays;
    private final Provider<PuzzleMenu> puzzles;

    /** The menu of puzzles is fetched when it is needed, because it opens games and so cannot be made before this class. */
    @Inject
    public GameOpener(
            ScreenHost host,
            Appearance appearance,
            CurrentSettings settings,
            PlayGame playGame,
            Progress progress,
            List<GameDisplay<?>> displays,
            Provider<PuzzleMenu> puzzles) {
        this.host = host;
        this.appearance = appearance;
        this.settings = settings;
        this.playGame = playGame;
        this.progress = progress;
        this.displays = displays;
        this.puzzles = puzzles;
    }

    public void open(Match match) {
        PlayMode mode = modeOf(match);
        host.open(new GameView(host, playGame, progress, mode, match, playGame.notation(match, appearance.coords())));
        mode.onOpen(match);
    }

    private PlayMode modeOf(Match match) {
        return match.isTimed()
                ? new ClockMode(host, appearance, settings, progress, puzzles::get)
                : new PointsMode(
                        appearance,
                        playGame,
                        Plugin.find(displays, match.game().board().getClass()),
                        this);
    }

    /** Returns a picture of a game as it stands. */
    public Preview preview(Match match) {
        PlayMode mode = modeOf(match);
        return new Preview(mode.board(match, playGame.notation(match, Optional.empty())), mode.preview(match.game()));
    }

    /** Resumes the latest unfinished game of the same kind and size as {@code fresh}, or else opens {@code fresh}. */
    public void resumeOrOpen(Match fresh) {
        open(unfinished(fresh.kind(), fresh.game().dimensions()).orElse(fresh));
    }

    /** Returns the latest unfinished game for points of this kind and size, on a board without holes. */
    public Optional<Match> unfinished(GameKind kind, Dimensions size) {
        return progress.gamesForPoints().stream()
                .filter(match -> match.kind().equals(kind)
                        && match.game().dimensions().equals(size)
                        && match.game().board().isRanked())
                .findFirst();
    }

    /** Opens a puzzle, from where it was left if it was begun before. One that was begun for points goes on that way. */
    public void open(Puzzle puzzle) {
        open(begunOrNew(puzzle));
    }

    /** Opens a puzzle with the marks that it came with. They are one move, so an undo leads back to any earlier ones. */
    public void open(BroughtPuzzle brought) {
        Match begun = begunOrNew(brought.puzzle());
        Match marked = begun.isTimed() ? begun.withMarksFromElsewhere(brought.marks()) : begun;
        progress.replace(begun, marked);
        open(marked);
        if (brought.boards() > 1) {
            host.showNotice(Message.of("puzzle.first-of", brought.boards()));
        }
    }

    private Match begunOrNew(Puzzle puzzle) {
        Predicate<Match> isOfPuzzle = match -> match.game().board().equals(puzzle.board());
        return progress.timedPuzzles().stream()
                .filter(isOfPuzzle)
                .findFirst()
                .map(begun -> begun.withMeasure(begun.timing().reopenedAs(puzzle)))
                .or(() -> progress.gamesForPoints().stream()
                        .filter(isOfPuzzle)
                        .filter(match -> puzzle.type().levelOf(match.kind()).isPresent())
                        .findFirst())
                .orElseGet(() -> playGame.startTimed(puzzle));
    }

    /** Ends a game as quitting does, so that a stopped game counts as lost. */
    void giveUp(Match match) {
        if (!match.isOver()) {
            progress.replace(match, playGame.act(match, new PlayerAction.Quit()).match());
        }
    }
}
