package dev.boardwalk.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightTree;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BacktrackingStepperTest {
    @Test
    void eightQueensTakeTheTextbooksSteps() {
        BacktrackingStepper stepper = new BacktrackingStepper(new QueensTree(QueensProblem.empty(8)));
        runToASolution(stepper);
        assertThat(stepper.count(StepKind.PLACE)).isEqualTo(113);
        assertThat(stepper.count(StepKind.REJECT)).isEqualTo(876 - 113);
        while (!stepper.isFinished()) {
            stepper.forward();
        }
        assertThat(Stream.of(StepKind.PLACE, StepKind.REJECT, StepKind.BACKTRACK, StepKind.FOUND)
                        .map(stepper::count))
                .containsExactly(2056L, 15_720L - 2056, 2056L, 92L);
    }

    @ParameterizedTest
    @CsvSource({"STATIC, 0, 0, 591", "STATIC, 1, 5, 1260474", "WARNSDORFF, 1, 5, 64"})
    void theKnightPushesAsOftenAsTheStackSearch(MoveOrder order, int row, int col, long pushes) {
        BacktrackingStepper stepper = new BacktrackingStepper(
                new KnightTree(Board.rectangle(Dimensions.square(8)), new Square(row, col), order));
        runToASolution(stepper);
        assertThat(stepper.count(StepKind.PLACE)).isEqualTo(pushes);
    }

    static Stream<SearchTree> trees() {
        return Stream.concat(
                Stream.of(
                        new QueensTree(QueensProblem.empty(1)),
                        new QueensTree(QueensProblem.empty(6)),
                        new QueensTree(new QueensProblem(7, List.of(new Square(3, 3)), List.of(new Square(0, 1))))),
                Arrays.stream(MoveOrder.values())
                        .map(order -> new KnightTree(Board.rectangle(new Dimensions(3, 7)), new Square(0, 0), order)));
    }

    @ParameterizedTest
    @MethodSource("trees")
    void goingBackRetracesEveryStep(SearchTree tree) {
        BacktrackingStepper stepper = new BacktrackingStepper(tree);
        Deque<String> history = new ArrayDeque<>();
        while (!stepper.isFinished()) {
            StepKind action = stepper.forward();
            assertThat(stepper.lastKind()).isEqualTo(action);
            history.push(state(stepper, tree));
        }
        assertThat(stepper.count(StepKind.FOUND)).isPositive();
        while (!history.isEmpty()) {
            assertThat(state(stepper, tree)).isEqualTo(history.pop());
            stepper.back();
        }
        assertThat(stepper.steps()).isZero();
    }

    private static String state(BacktrackingStepper stepper, SearchTree tree) {
        return List.of(
                        stepper.lastKind(),
                        Arrays.stream(StepKind.values()).map(stepper::count).toList(),
                        IntStream.rangeClosed(0, stepper.depth())
                                .mapToObj(stepper::tried)
                                .toList(),
                        IntStream.range(0, tree.isSolution() ? 0 : tree.choices())
                                .mapToObj(choice -> tree.square(choice) + " " + tree.allows(choice))
                                .toList())
                .toString();
    }

    private static void runToASolution(BacktrackingStepper stepper) {
        while (stepper.count(StepKind.FOUND) == 0) {
            stepper.forward();
        }
    }
}
