package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintPagesTest {
    private static final Match SMALL = StandardGames.timed("4r-a2b2c2b2c2dbcd3");
    private static final Game REGIONS = SMALL.game();

    private static PuzzleHint hint(Match match) {
        return ((PlayEvent.Coached) StandardGames.referee()
                        .act(match, new PlayerAction.AskForHint())
                        .event())
                .hint();
    }

    private static List<String> sentences(PuzzleHint hint) {
        return hint.pages().stream()
                .map(page -> new Messages(Language.EN).say(page.text()))
                .toList();
    }

    @Test
    void aHintSaysWhereToLookBeforeItGivesAnythingAway() {
        PuzzleHint hint = hint(SMALL);

        assertThat(sentences(hint))
                .containsExactly(
                        "Look at region A.", "A queen on (0,2), (0,3), (1,0) or (1,1) would leave region A no square.");
        assertThat(hint.pages().get(0).proposed()).isEmpty();
        assertThat(hint.pages().get(1).because()).containsExactly(new Square(0, 0), new Square(0, 1));
        assertThat(hint.applyTo(REGIONS).marks().crosses())
                .containsExactly(new Square(0, 2), new Square(0, 3), new Square(1, 0), new Square(1, 1));
    }

    @Test
    void aHintStaysWhileItIsBeingCarriedOut() {
        PuzzleHint hint = hint(SMALL);
        Game half = REGIONS.mark(List.of(new Square(0, 2), new Square(1, 0), new Square(1, 1)), Mark.CROSS);

        assertThat(hint.outlasts(REGIONS, half)).isTrue();
        assertThat(hint.outlasts(half, half.mark(List.of(new Square(0, 3)), Mark.CROSS)))
                .isFalse();
        assertThat(hint.outlasts(half, half.mark(List.of(new Square(3, 3)), Mark.CROSS)))
                .isFalse();
    }

    @Test
    void followingTheHintForAMistakeRubsItOut() {
        Game wrong = REGIONS.mark(List.of(new Square(0, 0)), Mark.PIECE);
        PuzzleHint hint = hint(SMALL.movedTo(wrong));

        assertThat(sentences(hint)).singleElement().asString().startsWith("The queen on (0,0) is a mistake");
        assertThat(hint.applyTo(wrong).marks()).isEqualTo(Marks.NONE);
    }

    @Test
    void aSuppositionIsShownMoveByMove() {
        Match start = StandardGames.timed("6-zj-");
        PuzzleHint hint = hint(start.movedTo(hint(start).applyTo(start.game())));

        assertThat(sentences(hint).subList(1, 5))
                .containsExactly(
                        "Suppose a queen on (3,3).",
                        "Only (1,2) is left in row 1, so a queen goes there.",
                        "Only (0,5) is left in row 0, so a queen goes there.",
                        "That leaves column 1 no square, so (3,3) is out.");
        assertThat(hint.pages())
                .map(page -> Collections.frequency(page.supposedEarlier().values(), Mark.PIECE))
                .containsExactly(0, 0, 1, 2, 3);
    }
}
