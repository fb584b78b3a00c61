package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayCommandsTest {
    private static final SquareNotation NOTATION = SquareNotation.forQueens(5, Optional.empty());
    private static final Match OPENING = QueensMatches.onEmptyBoard(5);
    private static final Square CORNER = new Square(0, 0);
    private static final Puzzle PUZZLE =
            new Puzzle(StandardGames.QUEENS, QueensProblem.empty(5).withGiven(List.of(CORNER)), Level.EASY);

    private final TestCli cli = new TestCli();

    @BeforeEach
    void describeEveryMatchByItsStageAndQuitWhenAsked() {
        when(cli.playing.notation(any(), any())).thenReturn(NOTATION);
        when(cli.playing.status(any(), any()))
                .thenAnswer(call -> Message.of(
                        "list.one", call.<Match>getArgument(0).stage().name()));
        when(cli.playing.act(any(), eq(new PlayerAction.Quit())))
                .thenAnswer(call -> endsAs(call.getArgument(0), Match.Stage.QUIT));
    }

    private static Turn endsAs(Match match, Match.Stage stage) {
        return new Turn(match.withStage(stage), new PlayEvent.Answered());
    }

    @Test
    void eachLineIsSentWithTheLatestMatchAndTheEndOfInputQuits() {
        Match placed = OPENING.movedTo(OPENING.game().place(CORNER));
        when(cli.playing.answer(OPENING, "1 1", NOTATION)).thenReturn(new Turn(placed, new PlayEvent.Placed(CORNER)));

        TestCli.Result result = cli.piping("1 1\n").run("queens play 5 --coords xy --format json");

        verify(cli.playing).notation(OPENING, Optional.of(Coords.XY));
        verify(cli.playing).act(placed, new PlayerAction.Quit());
        assertThat(result).isEqualTo(new TestCli.Result(0, """
                {"event":"placed","score":30,"square":[0,0],"stuck":false}
                {"event":"end","result":"quit","score":30}
                """, "PLACING\nPLACING\n"));
    }

    @Test
    void aRefusalGoesToStderrAndALostGameExitsWithOne() {
        Reason taken = Reason.of("taken", "refused.taken", CORNER);
        Turn refused = new Turn(OPENING, new PlayEvent.Refused(taken, false));
        when(cli.playing.answer(any(), any(), any())).thenReturn(refused, endsAs(OPENING, Match.Stage.LOST));
        when(cli.playing.remarks(refused, NOTATION)).thenReturn(List.of(taken.message()));

        TestCli.Result result = cli.piping("1 1\nn\n").run("queens play 5");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).containsOnlyOnce("Score: 20").endsWith("LOST\n");
        assertThat(result.err()).contains("(1,1) already has a queen");
    }

    @Test
    void onlyAGameTypedAtATerminalEntersTheScores() {
        when(cli.playing.answer(any(), any(), any())).thenReturn(endsAs(OPENING, Match.Stage.WON));
        when(cli.scores.record(eq(OPENING.withStage(Match.Stage.WON)), any())).thenReturn(true);

        cli.piping("1 1\n").run("queens play 5");
        verifyNoInteractions(cli.scores);

        assertThat(cli.typing("1 1\n").run("queens play 5").err()).contains("new best score");
    }

    @Test
    void aPuzzleIsOpenedByItsId() {
        when(cli.boards.puzzle(StandardGames.QUEENS, "5-a-")).thenReturn(PUZZLE);

        cli.run("queens play --puzzle 5-a-");

        verify(cli.playing).act(Match.forPoints(PUZZLE), new PlayerAction.Quit());
    }

    @Test
    void aPuzzleOfAnotherSizeIsNotPlayed() {
        when(cli.boards.puzzle(StandardGames.QUEENS, "5-a-")).thenReturn(PUZZLE);

        assertThat(cli.run("queens play 6 --puzzle 5-a-"))
                .isEqualTo(new TestCli.Result(2, "", "boardwalk: N is 6, but the puzzle is for 5.\n"));
        verifyNoInteractions(cli.playing);
    }

    @Test
    void theKnightsStartIsAnnouncedOnlyIfThePlayerDidNotChooseIt() {
        when(cli.touring.start(any(), any())).thenReturn(new Outcome.Found<>(CORNER));

        TestCli.Result random = cli.run("knight play 5 --format json");

        verify(cli.touring).start(TourProblem.anyTour(Dimensions.square(5)), Optional.empty());
        verify(cli.playing).act(KnightMatches.from(Dimensions.square(5), CORNER), new PlayerAction.Quit());
        assertThat(random.out()).startsWith("{\"event\":\"placed\"").contains("\"square\":[0,0]");
        assertThat(cli.run("knight play 5 --start 0,0 --format json").out()).startsWith("{\"event\":\"end\"");
    }

    @Test
    void aStartWithoutATourIsNotPlayed() {
        Square edge = new Square(0, 1);
        Reason why = Reason.of("unreachable", "no-tour.unreachable", edge);
        when(cli.touring.start(TourProblem.anyTour(Dimensions.square(5)).from(edge), Optional.empty()))
                .thenReturn(new Outcome.Impossible<>(new FindTours.Refusal(why, Optional.of(CORNER))));

        TestCli.Result result = cli.run("knight play 5 --start 0,1");

        verifyNoInteractions(cli.playing);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("no knight move leads to (0,1)", "There is a tour from (0,0)");
    }
}
