package dev.boardwalk.domain.knight.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.BruteForceTours;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Reference;
import dev.boardwalk.domain.knight.StackSearch;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourChecker;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.count.TourSweep;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TourSearchTest {
    @ParameterizedTest
    @ValueSource(ints = {6, 7, 8})
    void everyPairThatTheColoursAllowHasATour(int side) {
        Dimensions board = Dimensions.square(side);
        RandomGenerator random = new SplittableRandom(side);
        for (int first = 0; first < board.area(); first++) {
            for (int last = 0; last < board.area(); last++) {
                TourProblem problem =
                        TourProblem.anyTour(board).from(board.squareAt(first)).to(board.squareAt(last));
                assertThat(solves(problem, random)).as("%s", problem).isEqualTo(coloursAllow(problem));
            }
        }
    }

    @Test
    void soDoSamplesOfPairsUpTo50x50() {
        RandomGenerator random = new SplittableRandom(50);
        for (int side = 9; side <= 50; side++) {
            Dimensions board = Dimensions.square(side);
            for (int found = 0; found < 5; ) {
                TourProblem problem = TourProblem.anyTour(board)
                        .from(anySquare(board, random))
                        .to(anySquare(board, random));
                assertThat(solves(problem, random)).as("%s", problem).isEqualTo(coloursAllow(problem));
                found += coloursAllow(problem) ? 1 : 0;
            }
        }
    }

    @Test
    void onRandomSmallBoardsItAgreesWithTheTextbookSearch() {
        RandomGenerator random = new SplittableRandom(7);
        Set<Class<?>> proofs = new HashSet<>();
        int found = 0;
        for (int sample = 0; sample < 6000; sample++) {
            TourProblem problem = smallProblem(random);
            boolean exists = IntStream.range(0, (int) problem.dimensions().area())
                    .mapToObj(problem.dimensions()::squareAt)
                    .filter(start -> problem.start().orElse(start).equals(start))
                    .anyMatch(start -> byTheBook(problem, start));
            assertThat(solves(problem, random)).as("%s", problem).isEqualTo(exists);
            found += exists ? 1 : 0;
            if (TourSearch.find(problem, random, Budget.UNLIMITED) instanceof Outcome.Impossible<Tour, NoTour> no) {
                proofs.add(no.reason().getClass());
            }
        }
        assertThat(found).isGreaterThan(200);
        // These boards are too small to fall into parts without a dead end.
        proofs.add(NoTour.Disconnected.class);
        // On boards this small, other proofs come before these two. The next test covers them.
        proofs.addAll(List.of(NoTour.OuterLines.class, NoTour.ForcedPath.class));
        assertThat(proofs).as("every other proof is put to the test").contains(NoTour.class.getPermittedSubclasses());
    }

    @Test
    void onLongerStripsNoProofContradictsTheSweep() {
        RandomGenerator random = new SplittableRandom(4);
        Set<Class<?>> proofs = new HashSet<>();
        for (int sample = 0; sample < 600; sample++) {
            Dimensions size = new Dimensions(random.nextInt(3, 5), random.nextInt(6, 12));
            Board board = Board.rectangle(size).without(List.of(anySquare(size, random), anySquare(size, random)));
            Square start = BruteForceTours.randomSquare(board, random);
            Square end = BruteForceTours.randomSquare(board.without(List.of(start)), random);
            TourProblem any = TourProblem.anyTour(board);
            TourProblem roundTheCorner = TourProblem.anyTour(size)
                    .without(List.of(new Square(0, 4), new Square(1, 5)))
                    .from(new Square(1, 2))
                    .to(new Square(2, 1));
            TourProblem problem = List.of(
                            any, any.from(start), any.from(start).to(end), any.withClosed(true), roundTheCorner)
                    .get(sample % 5);
            NoTourProofs.obstacle(problem).ifPresent(proof -> {
                proofs.add(proof.getClass());
                assertThat(TourSweep.of(problem).orElseThrow().run(Integer.MAX_VALUE, Budget.UNLIMITED))
                        .as("%s because %s", problem, proof)
                        .isInstanceOf(Outcome.Impossible.class);
            });
        }
        assertThat(proofs).contains(NoTour.OuterLines.class, NoTour.ForcedPath.class, NoTour.ForcedLoop.class);
    }

    @Test
    void theProblemsThatASatSolverProvesImpossibleAreProvedSo() {
        List<List<String>> problems = Reference.rows("knight-impossible.txt");
        assertThat(problems).hasSize(27);
        for (List<String> line : problems) {
            assertThat(TourSearch.find(fromOptions(line.get(0)), new SplittableRandom(0), Budget.UNLIMITED))
                    .as("%s", line)
                    .isInstanceOf(Outcome.Impossible.class);
        }
    }

    @Test
    void aSimpleReasonIsGivenWhereThereIsOne() {
        assertThat(NoTourProofs.obstacle(fromOptions("4x12 --blocked 2,1")))
                .contains(new NoTour.OuterLines(24, 23, true));
        assertThat(NoTourProofs.obstacle(fromOptions("500 --start 1,2 --end 2,1 --blocked 5,5")))
                .contains(new NoTour.ForcedPath(new Square(0, 0)));
    }

    /** Reads a problem that is written as the arguments of {@code knight tour}. */
    private static TourProblem fromOptions(String line) {
        String[] parts = line.split(" --", -1);
        String[] sides = parts[0].split("x", -1);
        TourProblem problem = TourProblem.anyTour(
                new Dimensions(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1])));
        for (int i = 1; i < parts.length; i++) {
            String[] words = parts[i].split("[ ,]", -1);
            if (words[0].equals("closed")) {
                problem = problem.withClosed(true);
                continue;
            }
            Square square = new Square(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            problem = switch (words[0]) {
                case "start" -> problem.from(square);
                case "end" -> problem.to(square);
                default -> problem.without(List.of(square));
            };
        }
        return problem;
    }

    @Test
    void aWallTwoSquaresThickCannotBeJumped() {
        Dimensions board = new Dimensions(6, 14);
        List<Square> wall = IntStream.range(0, 12)
                .mapToObj(i -> new Square(i / 2, 6 + i % 2))
                .toList();
        assertThat(NoTourProofs.obstacle(TourProblem.anyTour(board).without(wall)))
                .contains(new NoTour.Disconnected(new Square(0, 0), new Square(0, 8)));
        assertThat(solves(TourProblem.anyTour(board).without(wall.subList(2, 12)), new SplittableRandom(1)))
                .isTrue();
    }

    @Test
    void aLargeBoardWithScatteredHolesIsToured() {
        Dimensions board = Dimensions.square(200);
        List<Square> holes = new ArrayList<>();
        for (int i = 5; i < 195; i += 3) {
            holes.add(new Square(i, 5 + i * 37 % 188));
            holes.add(new Square(i, 6 + i * 37 % 188));
        }
        assertThat(solves(TourProblem.anyTour(board).without(holes).withClosed(true), new SplittableRandom(1)))
                .isTrue();
    }

    @Test
    void aSpentBudgetGivesUpAndProvesNothing() {
        TourProblem problem = TourProblem.anyTour(Dimensions.square(40))
                .from(new Square(0, 0))
                .to(new Square(0, 1));
        assertThat(TourSearch.find(problem, new SplittableRandom(1), () -> true))
                .isInstanceOf(Outcome.GaveUp.class);
    }

    private static TourProblem smallProblem(RandomGenerator random) {
        int rows = random.nextInt(2, 5);
        Dimensions board = new Dimensions(rows, random.nextInt(4, 21 / rows + 1));
        Optional<Square> start = random.nextBoolean() ? Optional.of(anySquare(board, random)) : Optional.empty();
        Optional<Square> end = random.nextInt(3) == 0 ? Optional.of(anySquare(board, random)) : Optional.empty();
        boolean closed = random.nextInt(4) == 0;
        Set<Square> holes = Stream.generate(() -> anySquare(board, random))
                .limit(random.nextInt(5))
                .collect(Collectors.toSet());
        return new TourProblem(new Board(board, holes), start, end, closed);
    }

    private static boolean byTheBook(TourProblem problem, Square start) {
        // Fixing the start on the end of a closed tour would read as "come back here".
        return !problem.board().holes().contains(start)
                && !problem.end().equals(Optional.of(start))
                && new StackSearch(problem.from(start), MoveOrder.PLAIN)
                        .run(Budget.UNLIMITED)
                        .found()
                        .isPresent();
    }

    private static Square anySquare(Dimensions board, RandomGenerator random) {
        return board.squareAt(random.nextInt((int) board.area()));
    }

    private static boolean coloursAllow(TourProblem problem) {
        Square start = problem.start().orElseThrow();
        Square end = problem.end().orElseThrow();
        int dark = (start.row() + start.col()) % 2 + (end.row() + end.col()) % 2;
        return !start.equals(end) && dark == (problem.dimensions().area() % 2 == 0 ? 1 : 0);
    }

    /** Whether a tour is found, which is then checked. */
    private static boolean solves(TourProblem problem, RandomGenerator random) {
        Optional<Tour> tour = TourSearch.find(problem, random, Budget.UNLIMITED).found();
        tour.ifPresent(found -> {
            Square end = TourChecker.check(
                    found,
                    problem.dimensions(),
                    problem.start().orElse(found.start()),
                    problem.board().holes());
            assertThat(end).isEqualTo(problem.end().orElse(end));
            assertThat(!problem.closed() || TourChecker.isJump(end, found.start()))
                    .isTrue();
        });
        return tour.isPresent();
    }
}
