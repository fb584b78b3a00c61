package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.helpers.NOPLoggerFactory;

class RefereeTest {
    private static final SquareNotation NOTATION = SquareNotation.forQueens(8, Optional.empty());

    private final PlayGame referee = new Referee(StandardGames.CATALOG, new Deadlines(() -> 0), new NOPLoggerFactory());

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
        assertThat(match.score()).isEqualTo(score);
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
        PlayGame hurried = new Referee(
                StandardGames.CATALOG,
                new Deadlines(() -> slowClock.addAndGet(10_000_000_000L)),
                new NOPLoggerFactory());

        QueensGame doomed = QueensGame.start(4).place(new Square(0, 0));

        Turn turn = hurried.act(Match.of(QueensMatches.CLASSIC, doomed), new PlayerAction.AskForHint());

        assertThat(((PlayEvent.Refused) turn.event()).reason().code()).isEqualTo("no-hint");
        assertThat(turn.match().score()).isEqualTo(30);
    }
}
