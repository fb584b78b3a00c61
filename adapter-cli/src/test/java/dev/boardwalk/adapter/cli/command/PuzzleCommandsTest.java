package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that every type of puzzle shares, under {@code regions}. */
class PuzzleCommandsTest {
    private static final String ID = "4r-a2b2c2b2c2dbcd3";
    private static final PuzzleBoard BOARD = RegionIds.parse(ID);
    private static final Puzzle PUZZLE = new Puzzle(StandardGames.REGIONS, BOARD, Level.MEDIUM);
    private static final List<Square> SOLUTION =
            List.of(new Square(0, 1), new Square(1, 3), new Square(2, 0), new Square(3, 2));

    private static final Variant USUAL = new Variant(StandardGames.REGIONS, false);
    private static final PuzzleFile.Intact ENTRY = new PuzzleFile.Intact(BOARD, true);

    private final TestCli cli = new TestCli();

    private void theFileHolds(PuzzleFile.Entry... entries) {
        when(cli.boards.puzzleBoards(USUAL, new UserFile.OnDisk("f")))
                .thenReturn(new PuzzleFile(
                        wantsMore -> {
                            boolean unused = Stream.of(entries).allMatch(wantsMore);
                        },
                        false));
    }

    private void theSolverFinds(List<List<Square>> solutions) {
        when(cli.boards.puzzleBoard(USUAL, ID)).thenReturn(ENTRY);
        when(cli.puzzles.solve(any(), anyBoolean(), any()))
                .thenReturn(Optional.of(new Analysis(
                        solutions,
                        solutions.size() == 1 ? PUZZLE.level() : Optional.empty(),
                        List.of(),
                        Optional.empty())));
    }

    @Test
    void solveSendsTheBoardAndWritesItsSolution() {
        theSolverFinds(List.of(SOLUTION));
        TestCli.Result result = cli.run("regions solve --puzzle " + ID + " --explain --timeout 9 --format json");
        verify(cli.puzzles).solve(BOARD, true, Optional.of(Duration.ofSeconds(9)));
        assertThat(result).isEqualTo(new TestCli.Result(0, """
            {"id":"4r-a2b2c2b2c2dbcd3","n":4,"stars":1,"regions":["AABB","CCBB","CCDB","CDDD"],"blocked":[],\
            "result":"found","unique":true,\
            "level":"medium","queens":[1,3,0,2],"squares":[[0,1],[1,3],[2,0],[3,2]],"deductions":[]}
            """, ""));
    }

    @Test
    void aBoardWithoutASolutionIsShownAndExitsWithOne() {
        theSolverFinds(List.of());
        TestCli.Result result = cli.run("regions solve --puzzle " + ID);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).startsWith(ID + "\nA A B B\n");
    }

    @Test
    void aPictureOfOneOfSeveralSolutionsSaysSo() {
        theSolverFinds(List.of(SOLUTION, SOLUTION));
        TestCli.Result result = cli.run("regions solve --format svg --puzzle " + ID);
        assertThat(result.out()).contains("<svg", "#queen");
        assertThat(result.err()).contains("several solutions");
    }

    @Test
    void eachBoardOfAFileKeepsItsLineWhateverBecomesOfIt() {
        theFileHolds(ENTRY, new PuzzleFile.Damaged(Message.of("regions.json")), ENTRY);
        when(cli.puzzles.count(BOARD, Optional.empty()))
                .thenReturn(Optional.of(BigInteger.TEN))
                .thenReturn(Optional.empty());
        TestCli.Result result = cli.run("regions count --board f");
        assertThat(result.out()).isEqualTo("10\n?\n?\n");
        assertThat(result.exit()).isEqualTo(3);
        assertThat(cli.run("regions count --board f --format json").out().lines())
                .map(line -> line.replaceAll(".*\"result\":\"([a-z-]+).*", "$1"))
                .containsExactly("gave-up", "unreadable", "gave-up");
    }

    @Test
    void playTakesTheFirstBoardOfAFileOrTodaysPuzzle() {
        when(cli.playing.notation(any(), any())).thenReturn(SquareNotation.forQueens(4, Optional.empty()));
        when(cli.playing.status(any(), any())).thenReturn(Message.of("list.one", "?"));
        Match opening = Match.forPoints(PUZZLE);
        when(cli.playing.act(opening, new PlayerAction.Quit()))
                .thenReturn(new Turn(opening.withStage(Match.Stage.QUIT), new PlayEvent.Answered()));
        theFileHolds(ENTRY, ENTRY);
        when(cli.boards.toPlay(BOARD)).thenReturn(PUZZLE);
        when(cli.generator.daily(StandardGames.REGIONS, Optional.empty(), Optional.of(new SizeAndLevel(6, Level.HARD))))
                .thenReturn(PUZZLE);
        assertThat(cli.run("regions play --board f").err()).contains("2 boards, and this is the first");
        assertThat(cli.run("regions play 6 --daily --level hard").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve",
                "solve --stars 4 --board f",
                "count --puzzle 4r-a --board f",
                "play --board -",
                "play --daily --board f",
                "puzzle 4",
                "puzzle --daily --seed 1"
            })
    void badInputReachesNoPort(String command) {
        assertThat(cli.run("regions " + command).exit()).isEqualTo(2);
        verifyNoInteractions(cli.puzzles, cli.generator, cli.boards, cli.playing);
    }
}
