package dev.boardwalk.adapter.tui;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** The requests that keys send to the ports. Each test sees the answer before it verifies, because the UI has its own threads. */
class PortRequestsTest {
    private final PlayGame playing = spy(StandardGames.referee());
    private final FindTours touring = mock(FindTours.class);
    private final GeneratePuzzles generator = mock(GeneratePuzzles.class);
    private final CountSolutions counting = mock(CountSolutions.class);

    private VirtualUser start() {
        return TestUi.start(ui -> {
            ui.playing = playing;
            ui.touring = touring;
            ui.generator = generator;
            ui.counting = counting;
        });
    }

    @Test
    void enterPlacesAQueenAtTheCursorAndARefusalRings() {
        Match opening = QueensMatches.onEmptyBoard(8);
        Square cursor = new Square(1, 2);
        doReturn(new Turn(opening, new PlayEvent.Refused(Reason.of("blocked", "refused.blocked", cursor), false)))
                .when(playing)
                .act(any(), any());

        try (VirtualUser user = start()) {
            user.opens("game").types("jll\n").sees("(3,2) is blocked").hears(1);
        }

        verify(playing).act(opening, new PlayerAction.Place(cursor));
    }

    @Test
    void theTourScreenSendsItsStartAndStrategyAndSaysWhenItGaveUp() {
        when(touring.find(any()))
                .thenReturn(new FindTours.Report(new Outcome.GaveUp<>(), OptionalLong.empty(), Optional.empty()));

        try (VirtualUser user = start()) {
            user.opens("tour").types("s1,5\n").sees("Gave up").hears(1);
        }

        TourProblem problem = TourProblem.anyTour(Dimensions.square(8)).from(new Square(1, 5));
        verify(touring)
                .find(new FindTours.Request(
                        problem, Optional.of(MoveOrder.WARNSDORFF), OptionalLong.empty(), Optional.empty()));
    }

    @Test
    void thePuzzleScreenAsksForTheChosenLevelAndShowsARefusal() {
        when(generator.make(any(), any())).thenThrow(new BadInputException("puzzle.too-small", 5, "hard"));

        try (VirtualUser user = start()) {
            user.types("5").opens("puzzle").types("jj\n").sees("No hard puzzle was found for N = 5");
        }

        verify(generator)
                .make(
                        eq(new GeneratePuzzles.Request(
                                StandardGames.QUEENS, 5, Level.HARD, 1, OptionalLong.empty(), Optional.empty())),
                        any());
    }

    @Test
    void theCountScreenShowsACountAndSurvivesAMachineThatFallsShort() {
        when(counting.countQueens(any(), any())).thenAnswer(call -> {
            call.<CountSolutions.Listener>getArgument(1).counted(Dimensions.square(8), BigInteger.valueOf(4321));
            return true;
        });
        when(counting.countTours(any(), any()))
                .thenThrow(new MachineException(Message.of("machine.needs-memory", "900", 256), null));

        try (VirtualUser user = start()) {
            user.opens("count").types("j\n").sees("4,321");
            user.types("jj\n").sees("needs a heap of 900 MB", "4,321");
        }

        verify(counting).countQueens(eq(CountSolutions.QueensRequest.of(QueensProblem.empty(8), true)), any());
        verify(counting)
                .countTours(
                        eq(new CountSolutions.ToursRequest(
                                Board.rectangle(Dimensions.square(8)),
                                Optional.empty(),
                                true,
                                OptionalInt.empty(),
                                Optional.empty(),
                                Optional.empty())),
                        any());
    }
}
