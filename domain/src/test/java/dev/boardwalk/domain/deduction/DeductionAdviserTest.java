package dev.boardwalk.domain.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeductionAdviserTest {
    private static final RegionBoard BOARD = RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD"));
    private static final Square RIGHT = new Square(0, 1);

    private static Hint<List<Deduction>> advice(PuzzleBoard board, List<Square> queens, List<Square> crosses) {
        return new DeductionAdviser(board, DeductionAdviser.Extent.ONE_DEDUCTION)
                .find(new Marks(queens, crosses), Budget.UNLIMITED)
                .orElseThrow();
    }

    private static List<Deduction> reasons(Hint<List<Deduction>> hint) {
        return ((Hint.Play<List<Deduction>>) hint).reason();
    }

    @Test
    void aMistakeComesBeforeAnyDeduction() {
        Square wrong = new Square(3, 3);

        assertThat(advice(BOARD, List.of(RIGHT, wrong), List.of())).isEqualTo(new Hint.Mistake<>(wrong, 1));
        assertThat(advice(BOARD, List.of(), List.of(wrong, RIGHT))).isEqualTo(new Hint.Mistake<>(RIGHT, 2));
    }

    @Test
    void theNextDeductionStartsFromThePlayersCrosses() {
        Hint<List<Deduction>> advice = advice(BOARD, List.of(), List.of(new Square(0, 0)));

        assertThat(reasons(advice).get(0).place().squares()).containsExactly(RIGHT);
    }

    @Test
    void theSmallestRegionOpensAndOnlyWhatTheQueenNeedsIsSaid() {
        RegionBoard board = RegionBoard.ofRows(List.of(
                "ABBBCDDD", "ABBBCCCC", "ABBECCCC", "AEEECCCC", "EEECCCFF", "EEECEEEF", "EGEEEEEH", "EGEEEEEH"));
        List<Deduction> steps = Explainer.toNextQueen(
                Position.start(board), BruteForce.solutions(board).get(0), Budget.UNLIMITED);

        assertThat(steps).extracting(Deduction::rule).containsExactly(Rule.CONFINED, Rule.LAST_SQUARE);
        assertThat(steps.get(0).because().size()).isEqualTo(2);
    }

    @Test
    void eachStepOfAnExplanationIsTrueOfThePositionBeforeIt() {
        RandomGenerator random = new SplittableRandom(4);
        for (int sample = 0; sample < 40; sample++) {
            Level level = List.of(Level.values()).get(sample % 4);
            RegionBoard board = RegionMaker.make(9, sample < 32 ? 1 : 2, level, random, Budget.UNLIMITED)
                    .orElseThrow();
            Position position = Position.start(board);
            List<Square> solution = SolutionSearch.upTo(1, position, Budget.UNLIMITED)
                    .orElseThrow()
                    .get(0);
            for (Deduction step : Explainer.toTheEnd(position, solution, Budget.UNLIMITED)) {
                List<Square> open = position.open().squares();
                assertThat(step.rule())
                        .isLessThanOrEqualTo(board.hardestRuleByLevel().get(sample % 4));
                assertThat(open)
                        .containsAll(step.remove().squares())
                        .containsAll(step.place().squares());
                assertThat(step.remove().squares().stream().filter(solution::contains))
                        .isEmpty();
                if (step.rule().compareTo(Rule.ROOM) <= 0) {
                    assertThat(step.because().squares())
                            .isEqualTo(open.stream()
                                    .filter(square -> board.unitsAt(square).containsAll(step.units()))
                                    .toList());
                }
                position = position.after(step);
            }
            assertThat(position.isSolved()).isTrue();
        }
    }

    @Test
    void onABoardWithSeveralSolutionsEitherIsRight() {
        QueensProblem twoSolutions = QueensProblem.empty(4);

        assertThat(reasons(advice(twoSolutions, List.of(new Square(0, 1)), List.of())))
                .hasSize(1);
        assertThat(reasons(advice(twoSolutions, List.of(new Square(0, 2)), List.of())))
                .hasSize(1);
    }

    @Test
    void followingTheAdviceSolvesEveryBoardThatHasASolution() {
        for (PuzzleBoard board : BruteForce.boards(60, 2)) {
            List<List<Square>> solutions = BruteForce.solutions(board);
            Game play = Game.start(board);
            while (!solutions.isEmpty() && !play.isWon()) {
                Hint.Play<List<Deduction>> hint = (Hint.Play<List<Deduction>>)
                        advice(board, play.marks().pieces(), play.marks().crosses());
                play = hint.reason().isEmpty()
                        ? play.place(hint.square())
                        : play.mark(hint.reason().get(0).remove().squares(), Mark.CROSS)
                                .mark(hint.reason().get(0).place().squares(), Mark.PIECE);
            }
            assertThat(solutions.isEmpty() || solutions.stream().anyMatch(play.pieces()::containsAll))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExplanationTakesEveryUniqueBoardToItsEndEvenWithoutTime(boolean outOfTime) {
        Set<Rule> used = EnumSet.noneOf(Rule.class);
        // Few random boards are so hard that they need a long supposition. This one is.
        String blocked = "#..#..#...#...#.#..#......#.##.#.##....#..##.##...#.##......##.#";
        PuzzleBoard hard = new QueensProblem(
                8,
                List.of(),
                Dimensions.square(8)
                        .squares()
                        .filter(square -> blocked.charAt(8 * square.row() + square.col()) == '#')
                        .toList());
        for (PuzzleBoard board : Stream.concat(Stream.of(hard), BruteForce.boards(300, 3).stream())
                .toList()) {
            List<List<Square>> solutions = BruteForce.solutions(board);
            if (solutions.size() == 1) {
                List<Square> queens = new ArrayList<>(board.given());
                for (Deduction deduction :
                        Explainer.toTheEnd(Position.start(board), solutions.get(0), () -> outOfTime)) {
                    queens.addAll(deduction.place().squares());
                    used.add(deduction.rule());
                }
                assertThat(queens).containsExactlyInAnyOrderElementsOf(solutions.get(0));
            }
        }
        assertThat(used).contains(outOfTime ? Rule.SEARCH : Rule.LONG_SUPPOSITION);
    }
}
