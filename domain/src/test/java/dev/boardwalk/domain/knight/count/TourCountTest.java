package dev.boardwalk.domain.knight.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.BruteForceTours;
import dev.boardwalk.domain.knight.Reference;
import dev.boardwalk.domain.knight.TourChecker;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TourCountTest {
    static final TourCount.WorkScheduler IN_TURN = (parts, workers) -> {
        IntStream.range(0, parts).forEach(workers.get());
        return true;
    };
    private static final TourCount.Storage UNPACKED = TourCount.Storage.inMemory(Long.MAX_VALUE);

    @Test
    void theQuickCountsAgreeWithTheReferenceEitherWayRound() {
        List<List<String>> quick = Reference.rows("knight-counts.tsv").stream()
                .filter(row -> Reference.board(row).shortSide() < 6
                        || Reference.board(row).area() <= (row.get(2).equals("closed") ? 48 : 36))
                .toList();
        assertThat(quick).hasSize(31);
        for (List<String> row : quick) {
            Dimensions board = Reference.board(row);
            for (Dimensions turned : new HashSet<>(List.of(board, board.transposed()))) {
                assertThat(count(turned, Optional.empty(), row.get(2).equals("closed")))
                        .as("%s", row)
                        .hasToString(row.get(3));
            }
        }
    }

    @Test
    void theCountsFromEachStartAgreeWithTheReference() {
        List<List<String>> boards = Reference.rows("knight-counts-by-start.tsv");
        assertThat(boards).hasSize(16);
        for (List<String> row : boards) {
            Dimensions board = Reference.board(row);
            String[] counts = row.get(3).split("[,/]", -1);
            for (int index = 0; index < board.area(); index++) {
                Square start = board.squareAt(index);
                assertThat(count(board, Optional.of(start), false))
                        .as("%s from %s", board, start)
                        .hasToString(counts[index]);
            }
            assertThat(count(board.transposed(), Optional.of(new Square(1, 0)), false))
                    .hasToString(counts[1]);
        }
    }

    @Test
    void theCountsOfShapedBoardsAgreeWithTheReference() {
        List<String> lines = Reference.lines("knight-counts-shaped.tsv");
        assertThat(lines).hasSize(9);
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            String cells = fields[0].replace("/", "");
            int cols = fields[0].indexOf('/');
            Dimensions size = new Dimensions(cells.length() / cols, cols);
            Board board = new Board(
                    size,
                    IntStream.range(0, cells.length())
                            .filter(index -> cells.charAt(index) == '#')
                            .mapToObj(size::squareAt)
                            .collect(Collectors.toSet()));
            assertThat(count(board, Optional.empty(), false)).as(line).hasToString(fields[1]);
            assertThat(count(board, Optional.empty(), true)).as(line).hasToString(fields[2]);
        }
    }

    @Test
    void theCountsOfRandomShapesAgreeWithBruteForce() {
        RandomGenerator random = new SplittableRandom(15);
        int withLoops = 0;
        for (int sample = 0; sample < 300; sample++) {
            Board board = BruteForceTours.randomShape(random);
            Square start = BruteForceTours.randomSquare(board, random);
            List<List<Square>> tours = BruteForceTours.of(TourProblem.anyTour(board));
            List<List<Square>> fromStart =
                    tours.stream().filter(tour -> tour.get(0).equals(start)).toList();
            long loops = fromStart.stream()
                            .filter(tour -> TourChecker.isJump(start, tour.get(tour.size() - 1)))
                            .count()
                    / 2;
            assertThat(count(board, Optional.empty(), false)).as("%s", board).isEqualTo(tours.size());
            assertThat(count(board, Optional.of(start), false)).as("%s", board).isEqualTo(fromStart.size());
            assertThat(count(board, Optional.empty(), true)).as("%s", board).isEqualTo(loops);
            withLoops += loops > 0 ? 1 : 0;
        }
        assertThat(withLoops).isPositive();
    }

    private static BigInteger count(Board board, Optional<Square> start, boolean closed) {
        return new TourCount(board, start, closed).count(IN_TURN, UNPACKED).orElseThrow();
    }

    @Test
    void packingAndTheSizeOfPagesChangeNoCount() {
        RandomGenerator random = new SplittableRandom(29);
        int withTours = 0;
        for (int sample = 0; sample < 600; sample++) {
            Board board = BruteForceTours.randomShape(random);
            boolean closed = sample % 3 == 0;
            Optional<Square> start = Optional.of(BruteForceTours.randomSquare(board, random))
                    .filter(any -> !closed && random.nextBoolean());
            BigInteger expected = count(board, start, closed);

            assertThat(new TourCount(board, start, closed, random.nextInt(3, 7))
                            .count(IN_TURN, TourCount.Storage.inMemory(random.nextInt(3) * 2000L)))
                    .as("%s from %s", board, start)
                    .hasValue(expected);
            withTours += expected.signum();
        }
        assertThat(withTours).isGreaterThan(30);
    }

    @Test
    void countsOfSeveralLimbsSurvivePacking() {
        Board strip = Board.rectangle(new Dimensions(3, 120));

        assertThat(new TourCount(strip, Optional.empty(), false, 2).count(IN_TURN, TourCount.Storage.inMemory(0)))
                .hasValue(count(strip, Optional.empty(), false));
    }

    @Test
    void pastSixtyFourBitsTheStartsStillAddUpToTheWhole() {
        Dimensions strip = new Dimensions(3, 48);
        BigInteger whole = count(strip, Optional.empty(), false);
        assertThat(whole.bitLength()).isGreaterThan(Long.SIZE);
        assertThat(IntStream.range(0, (int) strip.area())
                        .mapToObj(index -> count(strip, Optional.of(strip.squareAt(index)), false))
                        .reduce(BigInteger.ZERO, BigInteger::add))
                .isEqualTo(whole);
    }

    @ParameterizedTest
    @CsvSource({"3,6", "3,8", "4,4", "4,6", "4,9", "5,7", "3,10", "5,6", "6,6"})
    void closedToursAreCountedExactlyWhereSchwenkSaysThatTheyExist(int rows, int cols) {
        Dimensions board = new Dimensions(rows, cols);
        assertThat(count(board, Optional.empty(), true).signum() > 0)
                .isEqualTo(TourExistence.obstacle(TourProblem.anyTour(board).withClosed(true))
                        .isEmpty());
    }

    @Test
    void aSchedulerThatGivesUpGetsNoCount() {
        TourCount count = new TourCount(Board.rectangle(Dimensions.square(5)), Optional.empty(), false);
        assertThat(count.count(
                        (parts, workers) ->
                                IN_TURN.runParts(parts, workers) && count.stepsDone() < count.stepCount() - 1,
                        UNPACKED))
                .isEmpty();
    }

    private static BigInteger count(Dimensions board, Optional<Square> start, boolean closed) {
        return count(Board.rectangle(board), start, closed);
    }
}
