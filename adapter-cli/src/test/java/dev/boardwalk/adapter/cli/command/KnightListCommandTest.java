package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class KnightListCommandTest {
    private static final Dimensions BOARD = new Dimensions(2, 3);
    private static final Tour TOUR = Tour.through(BOARD, List.of(new Square(0, 0), new Square(1, 2)));

    private final TestCli cli = new TestCli();

    @Test
    void theOptionsBecomeTheRequestAndToursKeepTheirNumbers() {
        when(cli.touring.list(any(), any())).thenAnswer(call -> {
            call.<ListListener<Tour>>getArgument(1).found(4, TOUR);
            return new ListResult<NoTour>(4, false, Optional.empty());
        });
        TestCli.Result result = cli.run(
                "knight list 2x3 --start 0,0 --blocked 0,1 --closed --offset 3 --limit 1 --timeout 9 --format csv");
        TourProblem problem = TourProblem.anyTour(BOARD)
                .from(new Square(0, 0))
                .without(List.of(new Square(0, 1)))
                .withClosed(true);
        verify(cli.touring)
                .list(
                        eq(new FindTours.ListRequest(problem, new ListRange(3, 1), Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result).isEqualTo(new TestCli.Result(0, "tour,step,row,col\n4,1,0,0\n4,2,1,2\n", ""));
    }

    @Test
    void anEmptyListExitsWithOneAndItsReason() {
        when(cli.touring.list(any(), any()))
                .thenReturn(
                        new ListResult<>(0, false, Optional.of(new NoTour.MinorityColour(new Square(0, 1), 13, 12))));
        TestCli.Result result = cli.run("knight list 5 --start 0,1");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("13 squares");
    }

    @Test
    void runningOutOfTimeExitsWithThree() {
        when(cli.touring.list(any(), any())).thenReturn(new ListResult<>(0, true, Optional.empty()));
        assertThat(cli.run("knight list").exit()).isEqualTo(3);
    }
}
