package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.Previews;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.domain.board.Dimensions;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HomeScreenTest {
    private final VirtualUser user = TestUi.start();

    @AfterEach
    void leave() {
        user.close();
    }

    @Test
    void theMenuIsGroupedIntoPlayingWatchingAndSolving() {
        assertThat(user.sees("Settings").frame())
                .containsSubsequence("Play ", "Knight's game", "Watch ", "Race the", "Solve ", "Find a knight's tour");
    }

    @Test
    void eachEntryHasAPictureOfItsOwn() {
        Set<String> pictures = new HashSet<>();
        for (int entry = 0; entry < VirtualUser.PROGRAMS.size(); entry++) {
            // The size shows when the key before it has been drawn.
            String frame = user.types((entry == 0 ? "" : "j") + (entry + 10))
                    .sees(" " + (entry + 10) + " ")
                    .frame();
            pictures.add(
                    frame.lines().limit(22).map(line -> line.substring(0, 42)).collect(Collectors.joining()));
        }
        assertThat(pictures).hasSameSizeAs(VirtualUser.PROGRAMS);
    }

    @Test
    void thePictureBesideTheQueensGameGivesNoAnswerAway() {
        Preview picture = Previews.queensGame();
        Dimensions board = picture.board().notation().dimensions();
        assertThat(IntStream.range(0, (int) board.area())
                        .mapToObj(board::squareAt)
                        .filter(square -> picture.cells().apply(square).shows(Glyph.QUEEN)))
                .hasSizeBetween(1, board.rows() - 1);
    }

    @Test
    void anUnfinishedGameIsPicturedAsItStands() {
        String frame =
                user.types("\n1 1\n5 2\n\033k").sees("▸ Go on with your game").frame();
        assertThat(frame.chars().filter(symbol -> symbol == '♛')).hasSize(2);
    }
}
