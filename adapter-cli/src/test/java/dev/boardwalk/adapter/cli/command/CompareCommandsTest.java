package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.testing.StandardStrategies;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandsTest {
    private final TestCli cli = new TestCli();

    @Test
    void theOptionsOfQueensBecomeTheRequestAndEachRowIsALine() {
        StrategyInfo climbing = StandardStrategies.ALL.all().get(3);
        doAnswer(call -> {
                    call.<Consumer<ComparisonRow>>getArgument(1)
                            .accept(new ComparisonRow(
                                    6,
                                    climbing,
                                    Tuning.DEFAULTS,
                                    ComparisonRow.Result.DONE,
                                    7,
                                    5,
                                    OptionalDouble.of(3.5),
                                    OptionalDouble.of(2),
                                    OptionalLong.empty(),
                                    Duration.ZERO,
                                    Optional.empty(),
                                    Optional.empty()));
                    return null;
                })
                .when(cli.comparing)
                .compareQueens(any(), any(), any());
        TestCli.Result result = cli.run(
                "queens compare 6..8 --strategy hill-climbing --sideways 4 --runs 7 --seed 2 --timeout 9 --format json");
        verify(cli.comparing)
                .compareQueens(
                        eq(new CompareStrategies.QueensRequest(
                                List.of(6, 7, 8),
                                List.of("hill-climbing"),
                                List.of(StandardStrategies.tuning(Map.of("sideways", 4L))),
                                false,
                                7,
                                OptionalLong.of(2),
                                Optional.of(Duration.ofSeconds(9)))),
                        any(),
                        any());
        assertThat(result.out())
                .hasLineCount(1)
                .startsWith("{\"n\":6,\"strategy\":\"hill-climbing\",\"runs\":7,\"solved\":5");
    }

    @Test
    void onlyTheSystematicStrategiesAreAskedForAllSolutions() {
        cli.run("queens compare --all");
        verify(cli.comparing)
                .compareQueens(
                        eq(new CompareStrategies.QueensRequest(
                                List.of(8),
                                List.of("backtracking", "forward-checking", "fewest-first"),
                                List.of(Tuning.DEFAULTS),
                                true,
                                100,
                                OptionalLong.empty(),
                                Optional.empty())),
                        any(),
                        any());
    }

    @Test
    void theOptionsOfTheKnightBecomeTheRequestAndGivingUpExitsWithThree() {
        when(cli.comparing.compareKnight(any(), any(), any())).thenAnswer(call -> {
            call.<Consumer<StartEffort>>getArgument(1)
                    .accept(new StartEffort(MoveOrder.PLAIN, new Square(0, 1), StartEffort.Result.FOUND, 42));
            return false;
        });
        TestCli.Result result =
                cli.run("knight compare 5x6 --strategy plain --strategy plain --limit 99 --format json");
        verify(cli.comparing)
                .compareKnight(
                        eq(new CompareStrategies.KnightRequest(
                                new Dimensions(5, 6), List.of(MoveOrder.PLAIN), 99, Optional.empty())),
                        any(),
                        any());
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).contains("[0,1]", "\"pushes\":42");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9..8",
                "1..2000",
                "--strategy luck",
                "--strategy annealing --sideways 1",
                "--cooling 2",
                "--population 1"
            })
    void badInputReachesNoPort(String arguments) {
        assertThat(cli.run("queens compare " + arguments).exit()).isEqualTo(2);
        verifyNoInteractions(cli.comparing);
    }
}
