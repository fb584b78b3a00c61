package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaboratoryTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "backtracking",
                "forward-checking",
                "fewest-first",
                "hill-climbing --restarts 99",
                "min-conflicts",
                "annealing",
                "genetic"
            })
    void solveTraceAndCompareAgreeOnOneSeed(String strategy) {
        String options = " 5 --seed 3 --format json --strategy " + strategy;
        String solved = Run.of("queens solve" + options).out();
        String steps = solved.replaceFirst("(?s).*\"steps\":(\\d+).*", "$1");
        List<String> trace = Run.of("queens trace" + options).lines();

        assertThat(Run.withInput(solved, "queens check -").exit()).isZero();
        assertThat(Run.of("queens compare --runs 1" + options).out())
                .contains("\"runs\":1,\"solved\":1,\"steps\":" + steps + ",\"stepsFailed\":null");
        assertThat(trace.stream()
                        .takeWhile(step -> !step.contains("\"found\""))
                        .filter(step -> step.matches(".*(\"place\"|\"move\"|\"worse\").*")
                                || (strategy.equals("genetic") && !step.startsWith("{\"step\":1,"))))
                .hasSize(Integer.parseInt(steps));
    }

    @Test
    void theSystematicStrategiesAreComparedToTheLastSolution() {
        assertThat(Run.of("queens compare 8 --all --format csv").lines())
                .map(line -> line.replaceFirst(",[\\d.]+,done", ",done"))
                .containsExactly(
                        "n,strategy,runs,solved,steps,stepsFailed,seconds,result,solutions",
                        "8,backtracking,1,1,2056,,done,92",
                        "8,forward-checking,1,1,1724,,done,92",
                        "8,fewest-first,1,1,1360,,done,92");
    }

    @Test
    void onlyASystematicSearchSaysThatThereIsNoSolution() {
        Run local = Run.of("queens solve 3 --strategy min-conflicts --format json");

        assertThat(local.exit()).isEqualTo(3);
        assertThat(local.out()).contains("\"result\":\"gave-up\",\"reason\":\"stuck\"");
        assertThat(Run.of("queens trace 3 --strategy hill-climbing").exit()).isEqualTo(3);
        assertThat(Run.of("queens solve 3 --strategy fewest-first").exit()).isOne();
        assertThat(Run.of("queens trace 3").err())
                .isEqualTo(
                        "Totals: steps 23, placed 5, rejected 13, taken back 5.\nThe search has tried everything: there is no solution.\n");
    }

    @Test
    void aStrategyThatRunsOutOfTimeShowsAsThatAndTheRestGoOn() {
        Run run = Run.of(
                "queens compare 28..31 --strategy backtracking --strategy hill-climbing --runs 1 --timeout 9 --format json",
                Run.fastClock());

        assertThat(run.lines())
                .map(line -> line.replaceFirst(".*\"result\":\"(\\w+)\".*", "$1"))
                .containsExactly("timeout", "done", "timeout", "done", "timeout", "done", "skipped", "done");
    }

    @Test
    void theTreeOfFourQueensHasEveryNodeAndMarksItsLeaves() {
        String dot = Run.of("queens trace 4 --format dot").out();

        assertThat(dot.split(" -> ", -1)).hasSize(1 + 16);
        assertThat(dot.split(">dead end<", -1)).hasSize(1 + 4);
        assertThat(dot.split(">solution<", -1)).hasSize(1 + 2);
        assertThat(Run.of("queens trace 4 --format svg").out())
                .contains("Queens placed: 16. Solutions: 2.<")
                .doesNotContain("cut off");
        assertThat(Run.of("queens trace 4 --limit 9 --format svg").out()).contains("cut off after step 9");
        assertThat(Run.of("queens trace 20 --format svg --lang zh").out()).contains("只画到第 20,000 步");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "queens trace 1",
                "queens trace 2 --strategy fewest-first",
                "queens trace 8",
                "queens trace 1 --strategy genetic",
                "queens trace 8 --strategy annealing --seed 1",
                "queens compare 1..5 --runs 3",
                "queens compare 3 --all",
                "knight compare 3x4",
                "knight compare 2"
            })
    void everyFigureIsWellFormedWithNoNumberMissing(String command) throws Exception {
        String svg = Run.of(command + " --format svg").out();

        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                        .getDocumentElement()
                        .getTagName())
                .isEqualTo("svg");
        assertThat(svg).doesNotContain("NaN", "Infinity");
    }

    @Test
    void theKnightsPushesAreThoseOfTheReferenceUpToTheLimit() throws IOException {
        List<Long> reference = Stream.of(
                        Files.readString(Path.of("../domain/src/test/resources/reference/knight-static-pushes.tsv"))
                                .strip()
                                .split("\\s+"))
                .map(Long::valueOf)
                .toList();

        assertThat(Run.of("knight compare --strategy static --limit 4428 --format csv")
                        .lines()
                        .subList(1, 65))
                .map(line -> line.replaceFirst("8,8,static,\\d,\\d,", ""))
                .isEqualTo(reference.stream()
                        .map(pushes -> pushes <= 4428 ? "found," + pushes : "gave-up,4428")
                        .toList());
        assertThat(Run.of("knight compare 5 --strategy warnsdorff --format json")
                        .lines()
                        .get(1))
                .isEqualTo(
                        "{\"rows\":5,\"cols\":5,\"strategy\":\"warnsdorff\",\"start\":[0,1],\"result\":\"impossible\",\"pushes\":0}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "queens solve --sideways 3",
                "queens solve --strategy annealing --restarts 3",
                "queens solve --strategy genetic --given a1",
                "queens solve 1001 --strategy backtracking",
                "queens solve --strategy annealing --cooling 1.5",
                "queens trace --strategy genetic --format dot",
                "queens compare 9..4",
                "queens compare 4..2000",
                "queens compare 5000",
                "queens compare --strategy luck",
                "knight compare 51"
            })
    void whatCannotBeRunIsRefusedBeforeAnyOutput(String command) {
        Run run = Run.of(command);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
