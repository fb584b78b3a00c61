package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.build.TourBuilder;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the output of imagined programs. A clean file is never called wrong, and one with a single fault never passes. */
class GeneratedOutputsTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 300);
    private static final MarkingRules WITH_TOTAL = new MarkingRules(false, true);

    private final List<String> falseVerdicts = new ArrayList<>();
    private int unsure;

    @Test
    void allTheSolutionsOfQueens() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            ImaginedProgram program = new ImaginedProgram(random);
            int size = random.nextInt(4, 8);
            List<int[]> solutions = solutions(size);
            List<String> answers =
                    new ArrayList<>(solutions.stream().map(program::placement).toList());
            int total = answers.size();
            expectClean(
                    program.output(answers, OptionalInt.of(total)),
                    file -> InMemoryChecker.queens(file, OptionalInt.of(size), true, WITH_TOTAL));

            int index = random.nextInt(total);
            switch (random.nextInt(5)) {
                case 0 -> answers.set(index, program.placement(withAQueenMoved(solutions.get(index), random)));
                case 1 -> answers.remove(index);
                case 2 -> answers.add(index, answers.get(index));
                case 3 -> answers.set(index, cutOff(answers.get(index), random));
                default -> total += random.nextBoolean() ? 1 : -1;
            }
            expectDamaged(
                    program.output(answers, OptionalInt.of(total)),
                    file -> InMemoryChecker.queens(file, OptionalInt.of(size), true, WITH_TOTAL));
        }
        assertNoFalseVerdicts();
    }

    /** Here no count gives a damaged answer away, and the size is not given, so the reader alone must notice it. */
    @Test
    void someSolutionsOfQueens() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            ImaginedProgram program = new ImaginedProgram(random);
            int size = random.nextInt(6, 12);
            List<int[]> solutions = Stream.generate(() -> solution(size, random))
                    .limit(random.nextInt(2, 5))
                    .toList();
            List<String> answers =
                    new ArrayList<>(solutions.stream().map(program::placement).toList());
            expectClean(program.output(answers, OptionalInt.empty()), file -> InMemoryChecker.queens(file, false));

            int index = random.nextInt(answers.size());
            answers.set(
                    index,
                    random.nextBoolean()
                            ? program.placement(withAQueenMoved(solutions.get(index), random))
                            : cutOff(answers.get(index), random));
            expectDamaged(program.output(answers, OptionalInt.empty()), file -> InMemoryChecker.queens(file, false));
        }
        assertNoFalseVerdicts();
    }

    @Test
    void tours() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            ImaginedProgram program = new ImaginedProgram(random);
            Dimensions board = Dimensions.square(random.nextInt(5, 9));
            List<List<Square>> tours = Stream.generate(() -> tour(board, random))
                    .limit(random.nextInt(1, 4))
                    .toList();
            List<String> answers = new ArrayList<>(
                    tours.stream().map(tour -> program.tour(board.rows(), tour)).toList());
            expectClean(
                    program.output(answers, OptionalInt.empty()),
                    file -> InMemoryChecker.tours(file, Optional.of(board)));

            int index = random.nextInt(answers.size());
            int step = random.nextInt(1, tours.get(index).size() - 1);
            Collections.swap(tours.get(index), step, step + 1);
            answers.set(
                    index,
                    random.nextBoolean()
                            ? program.tour(board.rows(), tours.get(index))
                            : cutOff(answers.get(index), random));
            expectDamaged(
                    program.output(answers, OptionalInt.empty()),
                    file -> InMemoryChecker.tours(file, Optional.of(board)));
        }
        assertNoFalseVerdicts();
    }

    private void expectClean(String output, Function<byte[], FileReport> check) {
        FileReport report = check.apply(output.getBytes(UTF_8));
        if (!(report instanceof CheckedFile checked)) {
            unsure++;

        } else if (checked.allFaults() > 0) {
            falseVerdicts.add(InMemoryChecker.summary(report) + " for\n" + output);
        }
    }

    private void expectDamaged(String output, Function<byte[], FileReport> check) {
        if (check.apply(output.getBytes(UTF_8)) instanceof CheckedFile checked && checked.allFaults() == 0) {
            falseVerdicts.add("A pass for\n" + output);
        }
    }

    /** A checker that is always unsure gives no false verdict either, so that is limited too. */
    private void assertNoFalseVerdicts() {

        assertThat(falseVerdicts).isEmpty();
        assertThat(unsure).isLessThan(PROGRAMS / 20);
    }

    /** Keeps between a third and two thirds of the text. */
    private static String cutOff(String answer, RandomGenerator random) {
        return answer.substring(0, random.nextInt(answer.length() / 3 + 1, 2 * answer.length() / 3 + 1));
    }

    private static int[] withAQueenMoved(int[] queens, RandomGenerator random) {
        int[] moved = queens.clone();
        int row = random.nextInt(moved.length);
        moved[row] = (moved[row] + random.nextInt(1, moved.length)) % moved.length;
        return moved;
    }

    private static int[] solution(int size, RandomGenerator random) {
        Placement found = BoardCompletion.random(
                        QueensProblem.empty(size), new SplittableRandom(random.nextLong()), Budget.UNLIMITED)
                .found()
                .orElseThrow();
        return IntStream.range(0, size).map(found::column).toArray();
    }

    private static List<int[]> solutions(int size) {
        List<int[]> partial = List.of(new int[0]);
        for (int row = 0; row < size; row++) {
            partial = partial.stream()
                    .flatMap(above -> IntStream.range(0, size)
                            .filter(col -> IntStream.range(0, above.length)
                                    .noneMatch(other -> above[other] == col
                                            || Math.abs(above[other] - col) == above.length - other))
                            .mapToObj(col -> IntStream.concat(IntStream.of(above), IntStream.of(col))
                                    .toArray()))
                    .toList();
        }
        return partial;
    }

    private static List<Square> tour(Dimensions board, RandomGenerator random) {
        List<Square> squares = new ArrayList<>();
        TourBuilder.build(board, TourExistence.randomStart(board, random), false, random)
                .forEach(squares::add);
        return squares;
    }
}
