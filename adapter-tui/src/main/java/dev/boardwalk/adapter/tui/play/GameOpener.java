package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.port.in.DescribeGame;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Game;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Opens the screen of any game, and saves the game and its score as it is played. */
public final class GameOpener {
    private final ScreenHost host;
    private final Appearance appearance;
    private final PlayGame playGame;
    private final DescribeGame describeGame;
    private final HighScores scores;
    private final UnfinishedGames unfinished;
    private final List<GameDisplay<?>> displays;

    @Inject
    public GameOpener(
            ScreenHost host,
            Appearance appearance,
            PlayGame playGame,
            DescribeGame describeGame,
            HighScores scores,
            UnfinishedGames unfinished,
            List<GameDisplay<?>> displays) {
        this.host = host;
        this.appearance = appearance;
        this.playGame = playGame;
        this.describeGame = describeGame;
        this.scores = scores;
        this.unfinished = unfinished;
        this.displays = displays;
    }

    public void open(Match match) {
        GameDisplay<?> display = Plugin.find(displays, match.kind().gameClass());
        host.open(new GameView<>(host, appearance, playGame, describeGame, display, this, match));
    }

    /** Returns a picture of a game as it stands. */
    public Preview preview(Match match) {
        return preview(Plugin.find(displays, match.kind().gameClass()), match);
    }

    private <G extends Game> Preview preview(GameDisplay<G> display, Match match) {
        return new Preview(
                display.board(describeGame.notation(match, Optional.empty())),
                display.cells(display.handles().cast(match.game())));
    }

    /** Resumes the latest unfinished game of the same kind and size as {@code fresh}, or else opens {@code fresh}. */
    public void resumeOrOpen(Match fresh) {
        open(unfinished(match -> match.isOf(fresh.kind(), fresh.game().dimensions()))
                .orElse(fresh));
    }

    /** Returns the latest unfinished game that is {@code wanted}. */
    public Optional<Match> unfinished(Predicate<Match> wanted) {
        return unfinished.all().stream().filter(wanted).findFirst();
    }

    public List<Match> allUnfinished() {
        return unfinished.all();
    }

    /** Saves a game after an action. The score is saved first, so that a crash between the two loses no result. */
    void save(Match before, Match after) {
        host.save(() -> {
            if (scores.record(after, host::showNotice)) {
                host.showNotice(Message.of("game.new-best"));
            }
        });
        unfinished.replace(before, after);
    }

    /** Ends a game as quitting does, so that a stopped game counts as lost. */
    void giveUp(Match match) {
        if (!match.isOver()) {
            save(match, playGame.act(match, new PlayerAction.Quit()).match());
        }
    }
}
