package dev.boardwalk.application.model.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RegionColoursTest {
    @Test
    void neighboursGetColoursThatAreFarApart() {
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < 20; sample++) {
            RegionBoard board =
                    RegionMaker.make(9, 1, Level.EASY, random, Budget.UNLIMITED).orElseThrow();
            RegionColours colours = new RegionColours(board);
            List<Integer> all = IntStream.range(0, 9).mapToObj(colours::rgb).toList();

            double nearestNeighbours = board.dimensions()
                    .squares()
                    .flatMap(square -> Stream.of(
                                    new Square(square.row() + 1, square.col()),
                                    new Square(square.row(), square.col() + 1))
                            .filter(board.dimensions()::contains)
                            .map(other -> RegionColours.distance(
                                    colours.rgb(board.regionOf(square)), colours.rgb(board.regionOf(other)))))
                    .filter(distance -> distance > 0)
                    .min(Double::compare)
                    .orElseThrow();

            assertThat(all).doesNotHaveDuplicates();
            // The two most alike of the colours are 57 apart.
            assertThat(nearestNeighbours).isGreaterThan(90);
        }
    }
}
