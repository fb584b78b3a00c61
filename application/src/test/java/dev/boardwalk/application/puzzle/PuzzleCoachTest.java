package dev.boardwalk.application.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.port.in.PlayPuzzles;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleCoachTest {
    private static final FreePlay REGIONS = FreePlay.start(RegionIds.parse("4r-a2b2c2b2c2dbcd3"));

    private final PlayPuzzles coach = new PuzzleCoach(new Deadlines(() -> 0), Clock::systemUTC);

    private static List<String> sentences(PuzzleHint hint) {
        return hint.pages().stream()
                .map(page -> new Messages(Language.EN).say(page.text()))
                .toList();
    }

    @Test
    void aHintSaysWhereToLookBeforeItGivesAnythingAway() {
        PuzzleHint hint = coach.hint(REGIONS).orElseThrow();

        assertThat(sentences(hint))
                .containsExactly(
                        "Look at region A.", "The queen of region A must be in row 0, so the rest of row 0 is out.");
        assertThat(hint.pages().get(0).proposed()).isEmpty();
        assertThat(hint.pages().get(1).because()).containsExactly(new Square(0, 0), new Square(0, 1));
        assertThat(hint.applyTo(REGIONS).squaresWith(Mark.CROSS)).containsExactly(new Square(0, 2), new Square(0, 3));
    }

    @Test
    void aHintStaysWhileItIsBeingCarriedOut() {
        PuzzleHint hint = coach.hint(REGIONS).orElseThrow();
        FreePlay half = REGIONS.toggle(new Square(0, 2), Mark.CROSS);

        assertThat(hint.outlasts(REGIONS, half)).isTrue();
        assertThat(hint.outlasts(half, half.toggle(new Square(0, 3), Mark.CROSS)))
                .isFalse();
        assertThat(hint.outlasts(half, half.toggle(new Square(3, 3), Mark.CROSS)))
                .isFalse();
    }

    @Test
    void followingTheHintForAMistakeRubsItOut() {
        FreePlay wrong = REGIONS.toggle(new Square(0, 0), Mark.QUEEN);
        PuzzleHint hint = coach.hint(wrong).orElseThrow();

        assertThat(sentences(hint)).singleElement().asString().startsWith("The queen on (0,0) is a mistake");
        assertThat(hint.applyTo(wrong).marks()).isEmpty();
    }

    @Test
    void aSuppositionIsShownMoveByMove() {
        FreePlay start = FreePlay.start(PuzzleIds.parse("6-zj-"));
        PuzzleHint hint =
                coach.hint(coach.hint(start).orElseThrow().applyTo(start)).orElseThrow();

        assertThat(sentences(hint).subList(1, 5))
                .containsExactly(
                        "Suppose a queen on (3,3).",
                        "Only (1,2) is left in row 1, so a queen goes there.",
                        "Only (0,5) is left in row 0, so a queen goes there.",
                        "That leaves column 1 no square, so (3,3) is out.");
        assertThat(hint.pages())
                .map(page -> Collections.frequency(page.supposedEarlier().values(), Mark.QUEEN))
                .containsExactly(0, 0, 1, 2, 3);
    }
}
