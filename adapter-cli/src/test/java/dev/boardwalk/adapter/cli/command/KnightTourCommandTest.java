package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class KnightTourCommandTest {
    private final TestCli cli = new TestCli();

    private void finderReports(Outcome<Tour, NoTour> outcome, OptionalLong pushes, Optional<Square> betterStart) {
        when(cli.touring.find(any())).thenReturn(new FindTours.Report(outcome, pushes, betterStart));
    }

    @Test
    void theOptionsBecomeTheRequest() {
        finderReports(new Outcome.GaveUp<>(), OptionalLong.empty(), Optional.empty());

        cli.run(
                "knight tour 5x6 --start 0,1 --end a1 --closed --blocked 2,2 --blocked 2,3 --strategy warnsdorff --seed 7 --timeout 9");

        TourProblem problem = TourProblem.anyTour(new Dimensions(5, 6))
                .from(new Square(0, 1))
                .to(new Square(4, 0))
                .withClosed(true)
                .without(List.of(new Square(2, 2), new Square(2, 3)));
        verify(cli.touring)
                .find(new FindTours.Request(
                        problem,
                        Optional.of(MoveOrder.WARNSDORFF),
                        OptionalLong.of(7),
                        Optional.of(Duration.ofSeconds(9))));
    }

    @Test
    void aTourIsPrintedInTheChosenFormat() {
        Tour tour = Tour.through(new Dimensions(2, 3), List.of(new Square(0, 0), new Square(1, 2)));
        finderReports(new Outcome.Found<>(tour), OptionalLong.of(2), Optional.empty());
        String line = "knight tour 2x3 --blocked 0,1 --blocked 0,2 --blocked 1,0 --blocked 1,1";

        TestCli.Result grid = cli.run(line);

        assertThat(grid.exit()).isZero();
        assertThat(grid.out()).hasLineCount(2).isEqualToNormalizingWhitespace("1 # # # # 2");
        assertThat(cli.run(line + " --format json").out())
                .contains("\"result\":\"found\"", "\"pushes\":2,\"path\":[[0,0],[1,2]]");
    }

    @Test
    void anImpossibleStartExitsWithOneAndSuggestsAnother() {
        finderReports(
                new Outcome.Impossible<>(new NoTour.MinorityColour(new Square(0, 1), 25, 24)),
                OptionalLong.empty(),
                Optional.of(new Square(4, 0)));

        TestCli.Result result = cli.run("knight tour 7 --start 0,1 --format json");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("\"reason\":\"minority-colour\"", "\"suggestion\":[4,0]");
        assertThat(result.err()).contains("7x7 has 25 squares", "There is a tour from (4,0).");
    }

    @Test
    void withoutOptionsAnyTourOfAChessboardIsAskedForAndGivingUpExitsWithThree() {
        finderReports(new Outcome.GaveUp<>(), OptionalLong.empty(), Optional.empty());

        TestCli.Result result = cli.run("knight tour");

        verify(cli.touring)
                .find(new FindTours.Request(
                        TourProblem.anyTour(Dimensions.square(8)),
                        Optional.empty(),
                        OptionalLong.empty(),
                        Optional.empty()));
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("That proves nothing");
    }
}
