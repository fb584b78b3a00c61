package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeWordsTest {
    private static final SquareNotation NOTATION = SquareNotation.forQueens(4, Optional.empty());
    private static final Square CORNER = new Square(0, 0);
    private static final Match ONE_QUEEN = QueensMatches.onEmptyBoard(4)
            .movedTo(Game.start(QueensProblem.empty(4)).place(CORNER));
    private static final Match KNIGHT = KnightMatches.from(Dimensions.square(5), CORNER);
    private static final Reason REASON = Reason.of("taken", "refused.taken", CORNER);

    private final PlayGame describer = StandardGames.referee();

    private List<Message> remarks(Match match, PlayEvent event) {
        return describer.remarks(new Turn(match, event), NOTATION);
    }

    @Test
    void eachGameReadsNumbersInItsClassicWayUnlessTheUserChooses() {
        assertThat(describer.notation(ONE_QUEEN, Optional.empty()).parse("1 2")).isEqualTo(new Square(1, 0));
        assertThat(describer.notation(KNIGHT, Optional.empty()).parse("1 2")).isEqualTo(new Square(1, 2));
        assertThat(describer.notation(KNIGHT, Optional.of(Coords.RC)).parse("1 2"))
                .isEqualTo(new Square(0, 1));
    }

    @Test
    void eachGameAsksForItsNextMove() {
        assertThat(describer.status(ONE_QUEEN, NOTATION))
                .isEqualTo(Message.of("ask.queen", 2, 4, NOTATION.convention()));
        assertThat(describer.status(KNIGHT, NOTATION).key()).isEqualTo("ask.jump");
    }

    @ParameterizedTest
    @CsvSource({
        "ASKING_UNDO, ask.undo, 15",
        "ASKING_STEPS, ask.steps, 1",
        "WON, result.won, 30",
        "LOST, result.lost, 30",
        "QUIT, result.quit, 30"
    })
    void everyOtherStageHasItsQuestionOrResult(Match.Stage stage, String key, String number) {
        Message status = describer.status(ONE_QUEEN.withStage(stage), NOTATION);

        assertThat(status.key()).isEqualTo(key);
        assertThat(status.arguments()).singleElement().hasToString(number);
    }

    @Test
    void onlyARefusalAboutASquareRemindsHowSquaresAreWritten() {
        assertThat(remarks(ONE_QUEEN, new PlayEvent.Refused(REASON, true)))
                .containsExactly(REASON.message(), NOTATION.rule());
        assertThat(remarks(ONE_QUEEN, new PlayEvent.Refused(REASON, false))).containsExactly(REASON.message());
    }

    @Test
    void hintsAttacksAndUndosAreExplained() {
        Message attack = Message.of("game.conflict");

        assertThat(remarks(ONE_QUEEN, PlayEvent.Hinted.toPlay(CORNER, REASON, List.of())))
                .containsExactly(REASON.message());
        assertThat(remarks(ONE_QUEEN, new PlayEvent.Attacked(CORNER, List.of(new PlayEvent.Attack(CORNER, attack)))))
                .containsExactly(attack);
        assertThat(remarks(ONE_QUEEN, new PlayEvent.Undone(2))).containsExactly(Message.of("game.undone", 2, 30));
    }

    @Test
    void aMoveGetsARemarkOnlyIfItLeavesNoSafeSquareInAGameThatGoesOn() {
        Square last = new Square(3, 1);
        Match stuck = ONE_QUEEN.movedTo(ONE_QUEEN.game().place(new Square(1, 2)).place(last));

        assertThat(remarks(ONE_QUEEN, new PlayEvent.Placed(CORNER))).isEmpty();
        assertThat(remarks(stuck, new PlayEvent.Placed(last))).containsExactly(Message.of("game.dead-end"));
        assertThat(remarks(stuck.withStage(Match.Stage.QUIT), new PlayEvent.Answered()))
                .isEmpty();
    }
}
