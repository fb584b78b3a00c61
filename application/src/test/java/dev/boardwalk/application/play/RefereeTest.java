package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private static final SquareNotation NOTATION = SquareNotation.forQueens(8, Optional.empty());

    private final PlayGame referee = StandardGames.referee();

    private Match play(String lines) {
        Match match = QueensMatches.onEmptyBoard(8);
        for (String line : lines.split("/", -1)) {
            match = referee.answer(match, line, NOTATION).match();
        }
        return match;
    }

    @ParameterizedTest
    @CsvSource({
        "1 1/2 3/undo, PLACING, 15",
        "1 1/2 3/3 3/UNDO 2, PLACING, 0",
        "1 1/2 2/y/undo 2, PLACING, -10",
        "1 1/hint/hint, PLACING, 20",
        "1 1/2 2/hint, ASKING_UNDO, 25",
        "1 1/2 2/quit, LOST, 30",
        "1 1/2 2/y/quit, LOST, 30",
        "1 1/2 2/是/１/退出, QUIT, 15"
    })
    void theThreeWordsWorkAtEveryPrompt(String lines, Match.Stage stage, long score) {
        Match match = play(lines);

        assertThat(match.stage()).isEqualTo(stage);
        assertThat(match.score().points()).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({
        "1 1, 0 9, off-board",
        "1 1, 1 1, taken",
        "1 1, abc, not-a-square",
        "1 1, '', not-a-square",
        "1 1, undo 2, undo-count",
        "1 1, undo -1, undo-count",
        "1 1, undo many, undo-count",
        "1 1, undo 4294967297, undo-count",
        "1 1/undo, undo, nothing-to-undo",
        "1 1/2 2, 3 5, not-yes-or-no",
        "1 1/2 2/y, 3, undo-count",
        "1 1/2 2/y, n, undo-count",
        "1 1/quit, 3 5, game-over"
    })
    void badInputGetsItsOwnReasonAndChangesNothing(String before, String line, String reason) {
        Match match = play(before);

        Turn turn = referee.answer(match, line, NOTATION);

        assertThat(turn.match()).isEqualTo(match);
        assertThat(((PlayEvent.Refused) turn.event()).reason().code()).isEqualTo(reason);
    }

    @Test
    void aHintThatComesTooLateIsFree() {
        AtomicLong slowClock = new AtomicLong();
        PlayGame hurried = StandardGames.referee(() -> slowClock.addAndGet(10_000_000_000L), Clock.systemUTC());

        Game doomed = Game.start(QueensProblem.empty(4)).place(new Square(0, 0));

        Turn turn = hurried.act(QueensMatches.onEmptyBoard(4).movedTo(doomed), new PlayerAction.AskForHint());

        assertThat(((PlayEvent.Refused) turn.event()).reason().code()).isEqualTo("no-hint");
        assertThat(turn.match().score().points()).isEqualTo(30);
    }

    @Test
    void theKnightsStartIsFreeAndEachJumpEarnsTen() {
        Match match = KnightMatches.from(new Dimensions(3, 4), new Square(1, 0));
        SquareNotation notation = referee.notation(match, Optional.empty());
        List<Long> scores = new ArrayList<>(List.of(match.score().points()));
        for (String line : "0 2/2 1/1 3/0 1/2 0/1 2/0 0/undo 2/hint".split("/", -1)) {
            match = referee.answer(match, line, notation).match();
            scores.add(match.score().points());
        }
        assertThat(scores).containsExactly(20L, 30L, 40L, 50L, 60L, 70L, 80L, 90L, 40L, 35L);
    }

    @Test
    void againstTheClockAClashStopsNothingAndASecondPlacingLiftsTheQueen() {
        Match match = StandardGames.timed("8-ro-ckpmc");
        for (String line : List.of("1 1", "2 1", "4 1", "1 1", "undo 2")) {
            Turn turn = referee.answer(match, line, NOTATION);
            match = turn.match();
            assertThat(match.stage()).isEqualTo(Match.Stage.PLACING);
            assertThat(turn.ringsBell()).isFalse();
        }
        assertThat(match.game().marks().pieces()).containsExactlyInAnyOrder(new Square(0, 0), new Square(0, 1));
        assertThat(referee.answer(match, "2 3", NOTATION).ringsBell()).isTrue();
        assertThat(referee.answer(match, "quit", NOTATION)).isEqualTo(new Turn(match, new PlayEvent.Left()));
    }
}
