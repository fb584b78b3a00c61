package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.build.TourBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks files of knight's tours from their bytes to the report, in every form, with decoration and with damage. In the
 * table of cases, {@code ~} stands for a line break, {@code TOUR} for a valid tour of a 3x4 board, and {@code missed@2}
 * for a fault on line 2.
 */
class TourCheckTest {
    private static final String TOUR_3X4 = "(1,0) (0,2) (2,3) (1,1) (0,3) (2,2) (0,1) (1,3) (2,1) (0,0) (1,2) (2,0)";

    private static final List<Function<SampleTour, String>> FORMS = List.of(
            tour -> tour.grid(1, " ", "\n"),
            tour -> tour.grid(0, "\t", "\n"),
            tour -> tour.grid(1, ",", "\n\n"),
            tour -> "| " + tour.grid(1, " | ", " |\n+---+---+\n| ") + " |",
            tour -> "[[" + tour.grid(0, ", ", "], [") + "]]",
            tour -> "[[" + tour.grid(1, " ", "]\n [") + "]]",
            tour -> tour.list("->", square -> "(" + square.row() + "," + square.col() + ")"),
            tour -> tour.list("\n", square -> "(" + (square.col() + 1) + ", " + (square.row() + 1) + ")"),
            tour -> tour.list("\n", square -> square.row() + " " + square.col()),
            tour -> tour.list(" ", square -> square.row() + "," + square.col()),
            tour -> tour.list(" ", square -> (char) ('a' + square.col()) + "" + (square.row() + 1)),
            tour -> tour.list("", square -> (char) ('A' + square.col()) + "" + (square.row() + 1)),
            tour -> tour.list("-", square -> (char) ('a' + square.col()) + "" + (square.row() + 1)),
            tour -> "[" + tour.list(",", square -> "[" + square.row() + "," + square.col() + "]") + "]",
            SampleTour::moves);

    /** A tour that can write itself in each form. */
    private record SampleTour(Dimensions board, List<Square> squares) {
        String grid(int base, String between, String rowBreak) {
            return SampleFiles.join(
                    board.rows(),
                    rowBreak,
                    row -> SampleFiles.join(
                            board.cols(), between, col -> squares.indexOf(new Square(row, col)) + base));
        }

        String list(String between, Function<Square, String> name) {
            return squares.stream().map(name).collect(Collectors.joining(between));
        }

        String moves() {
            return "%d %d %d %d\n"
                            .formatted(
                                    board.rows(),
                                    board.cols(),
                                    squares.get(0).row(),
                                    squares.get(0).col())
                    + SampleFiles.join(
                            squares.size() - 1,
                            "",
                            move -> (Jumps.direction(squares.get(move), squares.get(move + 1)) & 7)
                                    + (move % 20 == 19 ? "\n" : ""));
        }
    }

    static IntStream forms() {
        return IntStream.range(0, FORMS.size());
    }

    @ParameterizedTest
    @MethodSource("forms")
    void validToursPassWithAnyDecorationAndOneMovedSquareFails(int form) {
        RandomGenerator random = new SplittableRandom(form);
        for (int sample = 0; sample < 50; sample++) {
            List<SampleTour> tours = randomTours(random);
            byte[] file = decoratedFile(tours, form, random);
            assertThat(InMemoryChecker.summary(InMemoryChecker.tours(file)))
                    .as(InMemoryChecker.asText(file))
                    .isEqualTo(tours.size() + " valid");

            // One step is replaced by the square of two steps before, which the tour has visited already.
            List<Square> damaged = SampleFiles.pick(tours, random).squares();
            int step = random.nextInt(2, damaged.size() - 1);
            damaged.set(step, damaged.get(step - 2));
            file = decoratedFile(tours, form, random);
            assertThat(InMemoryChecker.summary(InMemoryChecker.tours(file)))
                    .as(InMemoryChecker.asText(file))
                    .matches("[0-" + (tours.size() - 1) + "] valid(, [a-z-]+@\\d+)+");
        }
    }

    @Test
    @Timeout(60)
    void mutatedFilesAndRandomBytesAlwaysGetAReport() {
        RandomGenerator random = new SplittableRandom(1);
        Set<Class<?>> reports = new HashSet<>();
        for (int sample = 0; sample < 1200; sample++) {
            byte[] file = SampleFiles.mutate(decoratedFile(randomTours(random), sample % FORMS.size(), random), random);
            if (sample % 10 == 0) {
                random.nextBytes(file);
            }
            FileReport report = InMemoryChecker.tours(file);
            assertThat(InMemoryChecker.summary(report)).doesNotContain("memory");
            reports.add(report.getClass());
        }
        assertThat(reports).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10 7 2 5~1 4 11 8~12 9 6 3~1                => 1 valid
            3 4~1 0~10 7 2 5~1 4 11 8~12 9 6 3          => 1 valid
            0 1 2 3~0 10 7 2 5~1 1 4 11 8~2 12 9 6 3    => 1 valid
            10 7 2 5~1 4 11 8~12 9 6 3~10 7 2 5~1 4 11 8~12 9 6 3 => 2 valid
            10 7 2 5~1 4 11 8~0 9 6 3                   => 0 valid, missed@2
            10 7 2 5~1 4 11 8~# 9 6 3                   => 0 valid, missed@2
            10 7 2 5~1 4 11 8~12 9 6 6                  => 0 valid, step-twice@3
            10 7 2 5~1 4 11 8~12 9 6 33                 => 0 valid, step-too-high@3
            10 7 2 5~1 4 11 8~12 9 6 -1                 => 0 valid, step-missing@1
            10 7 2 5~1 4 1l 8~12 9 6 3                  => 0 valid, not-a-number@2
            10 7 2 5~1 4 11~12 9 6 3                    => 0 valid, row-length@2
            TOUR~10 7 2 5~1 4 11 8~12 9 6 3             => 1 valid
            TOUR~10 7 2 5~1 4 11 8~12 9 3 6             => 1 valid, illegal-jump@4
            TOUR~TOUR                                   => 2 valid
            TOUR~(0,1)                                  => 1 valid, missed@2
            TOUR (1,0)                                  => 0 valid, illegal-jump@1
            TOUR (9,999999999)                          => 0 valid, illegal-jump@1
            Start: (1,0)~TOUR                           => 1 valid
            (1,0) (0,2) (2,3) (1,1)                     => 0 valid, missed@1
            (1,0)~(0,2)~(2,x)~(1,1)                     => 0 valid, not-a-square@3
            3 4 1 0~13614~725725~1                      => 1 valid
            3 4 1 0~136147257251                        => 0 valid, repeated@2
            3 4 1 0~1368                                => 0 valid, bad-direction@2
            3 4 1 0~0000                                => 0 valid, off-board@2
            20000 20000 0 0~2222                        => file: A tour takes a board of up to 100,000,000 squares, not 400,000,000.
            [["10","7","2","5"],["1","4","11","8"],["12","9","6","3"]] => 1 valid
            1.0e+01 7.0e+00 2 5~1 4 1.1e+01 8~12 9 6 3.0 => 1 valid
            n/a,7,2,5~1,4,11,8~12,9,6,3                 => 0 valid, not-a-number@1
            Enter n: 10 7 2 5~1 4 11 8~12 9 6 3         => 1 valid
            请输入起点(x,y)：10 7 2 5~1 4 11 8~12 9 6 3 => 1 valid
            Board 3 x 4, start 1 0~10 7 2 5~1 4 11 8~12 9 6 3 => 1 valid
            (1,0)~10 7 2 5~1 4 11 8~12 9 6 3            => 1 valid
            10 7 2 5~1 4 11 8~12 9 6 3~13 14            => 0 valid, row-length@4
            TOUR~~-1 -1 -1~-1 -1 -1~-1 -1 -1            => unsure@5
            TOUR~(9,                                    => 0 valid, not-a-square@2
            TOUR~~(0,0)                                 => 1 valid, missed@3
            Tour from a2: TOUR (12 steps)               => 1 valid
            1 (1,0)~2 (0,2)~3 (2,3)~4 (1,1)             => 0 valid, missed@4
            Enter start:~(0,0)~No solution              => file: no answer found as a list or a board. Whether what it says is right depends on the board, so give --size.
            No solution exists.                         => file: no answer found as a list or a board. Whether what it says is right depends on the board, so give --size.
            """)
    void aDamagedLineIsAFaultAndDecorationIsNot(String lines, String expected) {
        assertThat(InMemoryChecker.summary(InMemoryChecker.tours(
                        lines.replace("TOUR", TOUR_3X4).replace('~', '\n').getBytes(UTF_8))))
                .isEqualTo(expected);
    }

    @Test
    void aClosedTourMayRepeatItsStart() {
        SampleTour tour = randomTour(Dimensions.square(6), true, new SplittableRandom(1));
        tour.squares().add(tour.squares().get(0));
        assertThat(InMemoryChecker.summary(
                        InMemoryChecker.tours(FORMS.get(7).apply(tour).getBytes(UTF_8))))
                .isEqualTo("1 valid");
    }

    private static List<SampleTour> randomTours(RandomGenerator random) {
        Dimensions board = SampleFiles.pick(
                List.of(
                        new Dimensions(3, 4),
                        new Dimensions(7, 3),
                        new Dimensions(5, 4),
                        new Dimensions(5, 5),
                        new Dimensions(8, 8),
                        new Dimensions(6, 11)),
                random);
        return Stream.generate(() -> randomTour(board, false, random))
                .limit(random.nextInt(1, 4))
                .toList();
    }

    private static SampleTour randomTour(Dimensions board, boolean closed, RandomGenerator random) {
        List<Square> squares = new ArrayList<>();
        TourBuilder.build(board, TourExistence.randomStart(board, random), closed, random)
                .forEach(squares::add);
        return new SampleTour(board, squares);
    }

    private static byte[] decoratedFile(List<SampleTour> tours, int form, RandomGenerator random) {
        return SampleFiles.decorated(tours.stream().map(FORMS.get(form)).toList(), random);
    }
}
